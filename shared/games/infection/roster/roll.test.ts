import { expect, test } from 'vitest'
import { newTable } from '../../../campaign/testing/table'
import { seeded } from '../../../core/dice'
import { defaultRulings } from '../../../core/rulings'
import { infection } from '../game'
import { RULINGS } from '../rulings'
import { rollCommand, rollSheet } from './roll'
import { blankSheet, sheetProblems } from './sheet'
import { enrol, membersOf, waitingPlayers } from './state'

const usual = defaultRulings(RULINGS)

test.each([4, 10, 13, 16])('a rolled Survivor is legal with %i stat points', (points) => {
  const rulings = { ...usual, 'stat-points': points }
  const random = seeded(points)
  for (let n = 0; n < 50; n++) {
    const sheet = rollSheet('x', rulings, random)
    expect(sheetProblems(sheet, rulings)).toEqual([])
    expect(sheetProblems(sheet, usual).length).toBe(points === 10 ? 0 : 1)
  }
})

test('rolls that were all made at once get their own names and players', () => {
  const table = newTable(infection)
  const [ann, ben, cat] = ['Ann', 'Ben', 'Cat'].map(table.addPlayer)
  table.editRoster({
    type: 'save',
    sheet: { ...blankSheet('own', usual), name: 'Kit', playerId: ben },
  })
  const names = ['Kit', 'Jo', 'Sol']
  const commands = ['x', 'y', 'z'].map((id) => ({ ...rollCommand(id, usual, seeded(1)), names }))
  commands.forEach(table.editRoster)
  const rolled = membersOf(table.campaign().roster).slice(1)
  expect(rolled.map(({ name, playerId }) => [name, playerId])).toEqual([
    ['Jo', ann],
    ['Sol', cat],
    ['Kit', null],
  ])
  expect(rolled.flatMap((member) => sheetProblems(member, usual))).toEqual([])
  expect(() => table.editRoster(commands[0])).toThrow(/stale/)
})

test('a dead Survivor’s player is waiting, and one who dropped out is not', () => {
  const roster = { survivors: {} }
  enrol(roster, { ...blankSheet('x', usual), playerId: 'ann' }).dead = true
  const players = [
    { id: 'ann', active: true },
    { id: 'ben', active: false },
  ]
  expect(waitingPlayers(roster, players)).toEqual([players[0]])
})

test('a rolled Survivor has a different secret for each Revelation slot', () => {
  for (let seed = 1; seed <= 100; seed++) {
    const { secrets, slots } = rollSheet('x', usual, seeded(seed))
    expect(new Set(secrets.map(({ text }) => text)).size).toBe(slots)
  }
})

import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { blankStage } from '../games/infection/data/stage'
import { sheetOf } from '../games/infection/roster/sheet'
import { journey } from '../games/infection/testing/journey'
import { GAMES } from '../games/list'
import { projectZ } from '../games/project-z/game'
import { toolsOf } from '../games/tools'
import { beginNextSeason } from './season/begin'
import { playersOf } from './campaign'
import { commitOrThrow } from './driver'
import { settled } from './ledger/ledger'
import { exportOf } from './reports/export'
import { newTable, NOW } from './testing/table'

const setOut = (table, survivorIds) =>
  table.start({ title: 'Next', from: 'Pier', survivorIds, stages: [blankStage('far', 'Island')] })
const sheetNow = (table, id) => sheetOf(table.campaign().roster.survivors[id])

test('a Finish that later games build on is not undone, and the refusal points to Reopen', () => {
  const table = newTable(projectZ)
  toolsOf(projectZ).demo.play(table)
  const match = table.campaign().matches[0].id
  const before = table.journal.state.matches[match].historyKey
  expect(() => [1, 2, 3, 4, 5, 6].forEach(() => table.undo({ match }))).toThrow('Use Reopen')
  expect(table.journal.state.matches[match]).toMatchObject({
    status: 'finished',
    historyKey: before,
  })
})

test('nobody gets on to two open journeys, by an undo or by joining', () => {
  const table = journey()
  const first = table.matchId()
  table.run({ type: 'abandon', matchId: first })
  setOut(table, ['a'])
  expect(() => table.undo({ match: first })).toThrow('A would be on both Journey 1 and Next')
  setOut(table, ['b'])
  const joining = { type: 'join', sheet: sheetNow(table, 'a'), player: '', fromGroup: true }
  expect(table.attempt(joining).message).toContain('A would be on both')
})

test('a removed player’s Survivor is nobody’s, and is theirs again on Undo', () => {
  const table = journey()
  table.run({ type: 'remove-match', matchId: table.matchId() })
  const id = table.addPlayer('Ann')
  table.editRoster({ type: 'save', sheet: { ...sheetNow(table, 'a'), playerId: id } })
  const hers = sheetNow(table, 'a')
  table.run({ type: 'remove-player', id })
  table.undo()
  expect(sheetNow(table, 'a').playerId).toBe(id)
  table.redo()
  setOut(table, ['a'])
  expect(table.survivor('a').playerId).toBeNull()
  table.editRoster({ type: 'save', sheet: { ...sheetNow(table, 'a'), concept: 'Nurse' } })
  expect(table.survivor('a').concept).toBe('Nurse')
  const stranger = { type: 'join', sheet: { ...hers, id: 'new' }, player: 'Ann', fromGroup: false }
  expect(table.attempt(stranger).message).toContain('needs Ann in the campaign')
})

test.each(GAMES)('$name: a removed player is in neither the roster nor the next season', (game) => {
  const table = newTable(game)
  toolsOf(game).demo.play(table)
  for (const { id } of table.campaign().matches) table.run({ type: 'remove-match', matchId: id })
  const [{ id }, ...others] = playersOf(table.journal.state)
  const photo = { name: 'a'.repeat(64), jpeg: 'AAAA' }
  commitOrThrow(table.journal, table.journal.preparePhoto(photo, NOW))
  table.run({ type: 'set-player-photo', id, photo: photo.name })
  table.run({ type: 'rename-player', id, name: 'ZEBRA' })
  table.run({ type: 'remove-player', id })
  expect(JSON.stringify(settled(table.journal.state).roster)).not.toContain(`"${id}"`)

  const origin = { id: 'next', at: NOW, checksum: crc32 }
  const next = beginNextSeason(table.journal, 'Next', origin, true)
  expect(next.contents.lines.join()).not.toMatch(new RegExp(`ZEBRA|${photo.name}|"${id}"`))
  commitOrThrow(next, next.prepare({ type: 'add-player', id: 'new', name: 'New' }, NOW))
  expect(playersOf(next.state).map(({ id, number }) => [id, number])).toEqual(
    [...others, { id: 'new' }].map((player, index) => [player.id, index + 1]),
  )
})

const CLOSINGS = {
  finished: (table) => [table.play({ type: 'end-journey' }), table.finish()],
  abandoned: (table) => table.run({ type: 'abandon', matchId: table.matchId() }),
}

function rubOutAll(table) {
  for (const id of Object.keys(table.campaign().roster.survivors)) {
    const goals = [{ id: 'goal', text: 'Reworded', status: 'open' }]
    const sheet = { ...sheetNow(table, id), goals, secrets: [], notes: '' }
    table.editRoster({ type: 'save', sheet })
  }
}

test.each(Object.keys(CLOSINGS))('private text that is rubbed out leaves a %s journey', (how) => {
  const table = journey({ sheets: { a: { notes: 'ZEBRA notes' } } })
  // Only a finished journey brings a stranger into the roster, where their text can be rubbed out.
  const sheet = { ...sheetNow(table, 'a'), id: 'stranger' }
  if (how === 'finished') table.play({ type: 'join', sheet, player: '', fromGroup: false })
  CLOSINGS[how](table)
  const before = table.journal.state
  rubOutAll(table)
  expect(JSON.stringify(table.journal.state)).not.toContain('ZEBRA')
  while (table.journal.state.roster.survivors.a.notes === '') table.undo('outside')
  expect(table.journal.state).toEqual(before)
})

test('private text that is rubbed out during a journey is in no export, and does not outlast it', () => {
  const table = journey()
  rubOutAll(table)
  expect(JSON.stringify(exportOf(table.journal.state))).not.toContain('ZEBRA')
  CLOSINGS.abandoned(table)
  expect(JSON.stringify(table.journal.state)).not.toContain('ZEBRA')
})

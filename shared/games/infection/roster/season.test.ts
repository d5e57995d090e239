import { expect, test } from 'vitest'
import { correctAtRandom } from '../../../campaign/testing/season-model'
import { newTable } from '../../../campaign/testing/table'
import { pick } from '../../../core/dice'
import { infection } from '../game'
import { playAtRandom } from '../tools/random-play'
import { sheetOf } from './sheet'

/** All that a sheet holds which can come and go, as plain words. */
const holdings = (sheet) => [
  ...[...sheet.weapons, ...sheet.items].map(({ id }) => id),
  ...['firstAid', 'painkillers'].filter((kit) => sheet[kit]),
  ...sheet.goals
    .filter(({ status }) => status !== 'open')
    .map(({ id, status }) => `${id} ${status}`),
  ...sheet.secrets.filter(({ told }) => told).map(({ id }) => `${id} told`),
]

/** Plays a season, noting each sheet before and after each thing that happens to it. */
function playSeason(seed) {
  const table = newTable(infection, seed)
  const members = () => Object.values(table.campaign().roster.survivors)
  const opening = new Map()
  const lines = []

  function noting(deed, more = {}) {
    const before = table.campaign().roster.survivors
    const known = Object.keys(table.journal.state.matches)
    deed()
    const matchId = Object.keys(table.journal.state.matches).find((id) => !known.includes(id))
    const changes = members().map((after) => [before[after.id] ?? opening.get(after.id), after])
    lines.push({ matchId, changes, ...more })
  }
  function editRoster(command) {
    opening.set(command.sheet.id, command.sheet)
    table.editRoster(command)
  }

  /** As in the tracker, a newcomer is put on the roster first. */
  function play(command) {
    if (command.type !== 'join') return table.play(command)
    editRoster({ type: 'save', sheet: command.sheet })
    return table.play({ ...command, fromGroup: true })
  }

  for (let round = 0; round < 3; round++) {
    noting(() => playAtRandom({ ...table, editRoster, play }))
    const one = pick(members(), table.random)
    const items = [...one.items, { id: `gift-${round}`, name: 'Gift' }]
    const sheet = { ...sheetOf(one), items, firstAid: !one.firstAid, slots: one.slots + 1 }
    noting(() => table.editRoster({ type: 'save', sheet }))
    const { id, name, playerId } = members().find(({ dead }) => !dead)
    const side = {
      playerId,
      label: name,
      entrantId: id,
      score: 3,
      place: 1,
      verdict: 'loss',
      detail: '',
    }
    const typed = {
      matchId: `typed-${round}`,
      title: 'Typed',
      result: { sides: [side] },
      planId: null,
    }
    noting(() => table.run({ type: 'record', ...typed, casualties: [id] }))
    noting(() => table.editRoster({ type: 'revive', id }), { revived: id })
  }
  return { table, opening, lines }
}

function modelOf(opening, lines, facts) {
  const model = new Map(
    [...opening].map(([id, sheet]) => [
      id,
      { has: new Set(holdings(sheet)), slots: sheet.slots, dead: false },
    ]),
  )
  for (const { matchId, changes, revived } of lines) {
    const fact = facts.find((one) => one.id === matchId)
    if (fact?.isStruck) continue
    for (const [before, after] of changes) {
      const one = model.get(after.id)
      for (const thing of holdings(before))
        if (!holdings(after).includes(thing)) one.has.delete(thing)
      for (const thing of holdings(after)) if (!holdings(before).includes(thing)) one.has.add(thing)
      one.slots = Math.max(0, one.slots + after.slots - before.slots)
    }
    for (const id of fact?.casualties ?? []) model.get(id).dead = true
    if (revived) model.get(revived).dead = false
  }
  return model
}

test.each([1, 2])('season %i can be put right in any order, and put back', (seed) => {
  const { table, opening, lines } = playSeason(seed)
  correctAtRandom(table, {
    pointsOf: ({ verdict }) => ({ win: 3, draw: 1, loss: 0 })[verdict],
    verdictOf({ verdict }, isWipedOut, { state }) {
      if (isWipedOut) return 'loss'
      if (verdict !== 'loss') return verdict
      return state?.ending === 'rescued' ? 'win' : 'draw'
    },
    expectRoster(facts) {
      const members = Object.values(table.campaign().roster.survivors)
      const found = members.map((one) => [
        one.id,
        { has: new Set(holdings(one)), slots: one.slots, dead: one.dead },
      ])
      expect(new Map(found)).toEqual(modelOf(opening, lines, facts))
    },
  })
})

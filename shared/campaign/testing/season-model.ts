import { expect } from 'vitest'
import { pick, rollDie } from '../../core/dice'
import { gameOf } from '../../games/list'
import { reopened } from '../../journal/testing/toy'
import { exportOf } from '../reports/export'
import { castOf } from '../ledger/results'
import { standings } from '../season/standings'

/**
 * What the test believes of each finished match, in the order in which they were first finished:
 * `{ id, historyKey, sides, casualties, isStruck, isReopened }`. It shares no code with the ledger.
 */
function factsOf({ journal }) {
  const { ledger } = gameOf(journal.state)
  return Object.values(journal.state.matches)
    .filter(({ status }) => status === 'finished')
    .map(({ id, historyKey, result, aftermath, state }) => {
      const casualties = ledger && aftermath ? ledger.casualties(aftermath) : []
      return {
        id,
        historyKey,
        sides: result.sides,
        casualties,
        isTracked: state !== null,
        isStruck: false,
        isReopened: false,
      }
    })
    .sort((a, b) => a.historyKey[0] - b.historyKey[0])
}

function expectStandings(table, facts, pointsOf) {
  const sides = facts.flatMap((one) => (one.isStruck || one.isReopened ? [] : one.sides))
  for (const { playerId, points, score } of standings(table.journal.state)) {
    const own = sides.filter((side) => side.playerId === playerId)
    const sum = (valueOf) => own.reduce((total, side) => total + valueOf(side), 0)
    expect([points, score]).toEqual([sum(pointsOf), sum((side) => side.score)])
  }
}

function correction({ journal, random }, fact, verdictOf) {
  const { isCooperative, ledger } = gameOf(journal.state)
  // A score that is left as it stood would follow the casualties, so each one is typed afresh.
  const floor = Math.max(100, ...fact.sides.map(({ score }) => score))
  const scores = fact.sides.map(() => floor + rollDie(4, random))
  const places = scores.map((score) => 1 + scores.filter((other) => other > score).length)
  const first = places.filter((place) => place === 1).length > 1 ? 'draw' : 'win'
  const sides = fact.sides.map((side, index) => ({
    ...side,
    score: scores[index],
    place: places[index],
    verdict: isCooperative ? side.verdict : places[index] > 1 ? 'loss' : first,
  }))
  const match = journal.state.matches[fact.id]
  const cast = castOf(journal.state, match, sides)
  const casualties = cast
    .flat()
    .filter(() => random() < 0.25)
    .map(({ id }) => id)
  const command = { type: 'correct-result', result: { sides }, override: true }
  const isWipedOut = (index) => cast[index]?.every(({ id }) => casualties.includes(id))
  const believed = sides.map((side, index) => ({
    ...side,
    verdict: verdictOf(side, isWipedOut(index), match),
  }))
  return [ledger ? { ...command, casualties } : command, { sides: believed, casualties }]
}

/** A command that can be done to a match now, and what the model then believes of it. */
function someChange(table, fact, verdictOf) {
  if (fact.isStruck) return [{ type: 'strike', struck: false }, { isStruck: false }]
  if (fact.isReopened) return [{ type: 'finish' }, { isReopened: false }]
  const roll = rollDie(fact.isTracked ? 3 : 2, table.random)
  if (roll === 1) return [{ type: 'strike', struck: true }, { isStruck: true }]
  return roll === 2
    ? correction(table, fact, verdictOf)
    : [{ type: 'reopen' }, { isReopened: true }]
}

/**
 * Strikes out, restores, corrects, reopens and undoes at random in a season that has been played.
 * After each step the standings must be the model's, and `expectRoster(facts)` checks the game's own.
 * `verdictOf` is for a game in which a side's verdict follows from its casualties.
 */
export function correctAtRandom(
  table,
  { steps = 40, pointsOf, expectRoster = () => {}, verdictOf = ({ verdict }) => verdict },
) {
  const start = exportOf(table.journal.state)
  const facts = factsOf(table)
  const earlier = new Map(facts.map(({ id }) => [id, []]))

  function check() {
    expectStandings(table, facts, pointsOf)
    expectRoster(facts)
  }
  function undo(fact) {
    table.undo({ match: fact.id })
    Object.assign(fact, earlier.get(fact.id).pop())
  }

  check()
  for (let step = 0; step < steps; step++) {
    const fact = pick(facts, table.random)
    if (earlier.get(fact.id).length && table.random() < 0.25) undo(fact)
    else {
      const [command, belief] = someChange(table, fact, verdictOf)
      const pending = table.journal.prepare(
        { ...command, matchId: fact.id },
        start.campaign.matches[fact.id].startedAt,
      )
      expect(pending.message).toBeUndefined()
      table.journal.commit(pending)
      earlier.get(fact.id).push({ ...fact })
      Object.assign(fact, belief)
    }
    check()
  }
  expect(exportOf(reopened(table.journal).state)).toEqual(exportOf(table.journal.state))

  for (const fact of facts) while (earlier.get(fact.id).length) undo(fact)
  check()
  expect(exportOf(table.journal.state)).toEqual(start)
}

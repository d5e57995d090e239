import { pick, rollDie, type Random } from '../../../core/dice'
import { listed, plural } from '../../../core/words'
import { RANGE_NAMES } from '../data/weapons'
import type { Command } from '../match/commands'
import { fighterOf, nameOf, standing, survivorOf } from '../match/lookups'
import { advantageOf, describeAdvantage } from '../match/rules/fight/advantage'
import { doomedBy } from '../match/rules/fight/blows'
import { cancellable } from '../match/rules/fight/cancelling'
import { comingRound, declaredFor } from '../match/rules/fight/rounds'
import { searchOf, stepOf } from '../match/rules/fight/steps'
import type { Go, InFight } from '../match/state'
import { isPlural, withPronoun } from '../match/words/phrases'
import { HORDE } from '../roster/sheet'
import type { Rulings } from '../rulings'
import type { Directed, Move } from './move'
import { isEasing } from './pace'
import { drawFind } from './supplies'
import { advantageAgainst, chosenRange, roundAgainst, wantsToCancel } from './tactics'

type Fighting = Directed & InFight

const just = (make: (random: Random) => Command) => (random: Random) => ({
  commands: [make(random)],
})

/** Once every Survivor's die has come in by itself, the Infected roll theirs. */
function rollMove(state: Fighting, round: number | null, rulings: Rulings): Move | null {
  const sent = declaredFor(state.fight, round)
  const party = state.fight.ambush === 'infected' ? [] : standing(state).map(({ id }) => id)
  if (!party.every((id) => sent.some((one) => one.id === id))) return null
  const rolls = sent.flatMap(({ id, die }) => (die && party.includes(id) ? { id, die } : []))
  const plan = just((random) => {
    if (round !== null) return roundAgainst(state, rulings, { declared: [], rolls }, random)
    // At least one Survivor must roll for Advantage.
    const forced = () => [{ id: pick(party, random), die: rollDie(10, random) }]
    return advantageAgainst(rolls.length ? rolls : forced(), random)
  })
  return { name: 'roll', label: 'Roll for the Infected', plan }
}

function reinforceMove(state: Fighting, rulings: Rulings): Move | null {
  const tokens = Math.min(state.director.reserve, state.pool)
  if (!tokens || !state.fight.round || isEasing(state, rulings)) return null
  return {
    name: 'reinforce',
    label: 'More are coming',
    line: `The noise has carried: the Horde gains ${plural(tokens, 'token')}.`,
    plan: () => ({
      commands: [{ type: 'reinforce', tokens, specials: [], equipment: [] }],
      memory: { reserve: 0 },
    }),
  }
}

/** A Survivor who ties with the Horde for Advantage sets the range. */
function rangeMove(state: Fighting, rulings: Rulings): Move | null {
  if (advantageOf(state).by.some((id) => id !== HORDE)) return null
  const range = chosenRange(state, rulings)
  return {
    name: 'range',
    label: `Face them at ${RANGE_NAMES[range]}`,
    line: `${describeAdvantage(state)}: ${RANGE_NAMES[range]}.`,
    plan: just(() => ({ type: 'set-range', range })),
  }
}

function searchMove(state: Fighting, go: Go): Move | null {
  const range = searchOf(state, go)
  if (!range) return null
  const finder = survivorOf(state, go.id)
  const moveTo = range === fighterOf(state.fight, go.id).range ? null : range
  const plan = just((random) => {
    const found = drawFind(state, [finder], 'find', random)?.found ?? null
    const use = { type: 'search', found, takesThem: finder.hits > 1 } as const
    return { type: 'go', round: state.fight.round, who: go.id, moveTo, use }
  })
  return { name: 'search', label: `See what ${finder.label} finds`, plan }
}

function infectedMove(state: Fighting, go: Go, rulings: Rulings): Move {
  const cancel = wantsToCancel(state, go, rulings)
  const plan = just(() => ({ type: 'infected-go', round: state.fight.round, id: go.id, cancel }))
  const foe = nameOf(state, go.id)
  if (!cancel) {
    const doomed = doomedBy(state, go, rulings)
    const label = doomed.length ? 'Let it land' : withPronoun(foe, 'attacks')
    return { name: 'attack', label, doomed, plan }
  }
  const losers = listed(cancellable(state, go, rulings).map(({ id }) => nameOf(state, id)))
  const line = `${isPlural(foe) ? 'They give up their' : 'It gives up its'} attack, to spoil the success of ${losers}.`
  return { name: 'cancel', label: withPronoun(foe, 'cancels'), line, plan }
}

/** What the Infected do next in a Fight, or null while it waits for the Survivors. */
export function fightMove(state: Fighting, rulings: Rulings): Move | null {
  const step = stepOf(state, rulings)
  switch (step.type) {
    case 'advantage':
      return rollMove(state, null, rulings)
    case 'range':
      return rangeMove(state, rulings)
    case 'declare':
      return reinforceMove(state, rulings) ?? rollMove(state, comingRound(state), rulings)
    case 'roll-off': {
      const { round } = state.fight
      const plan = just((random) => ({ type: 'roll-off', round, id: pick(step.among, random).id }))
      return { name: 'roll-off', label: 'Roll off', plan }
    }
    case 'survivor':
      return searchMove(state, step.go)
    case 'infected':
      return infectedMove(state, step.go, rulings)
  }
}

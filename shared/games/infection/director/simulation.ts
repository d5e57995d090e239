import { pick, rollDie, seeded, type Random } from '../../../core/dice'
import type { Command, CommandOf } from '../match/commands'
import { together } from '../match/lookups'
import { play } from '../match/play'
import { failedTest, whyNotCarryOn } from '../match/rules/road/nfa-tests'
import { isInFight, type Journey } from '../match/state'
import type { Rulings } from '../rulings'
import { movesOf } from './direct'
import { deathsIn } from './pace'
import { partyCommand } from './party'
import { askedTest } from './scene'
import { isDirected, newDirector } from './state'
import { bestOf } from './tactics'

/** On the road the party rolls what is asked, averts when the odds are good, and treats the Hurt. */
function onTheRoad(state: Journey, random: Random): Command | null {
  if (!isDirected(state) || whyNotCarryOn(state)) return null
  const roll = (who: string) => ({ who, die: rollDie(10, random), nudge: null })
  const asked = askedTest(state)
  if (asked) {
    const { survivor, stat, purpose } = asked
    return { type: 'test', ...roll(survivor.id), to: null, stat, purpose }
  }
  const party = together(state)
  const failed = party.find(({ id }) => id === failedTest(state)?.first.who)
  const helper = failed && party.find((one) => one !== failed && one.nfa >= 7)
  if (helper) return { type: 'avert', ...roll(helper.id) }
  // A Safe House is about to heal them for nothing.
  if (state.director.hasPeaked) return null
  const patient = party.find(({ hits }) => hits > 1)
  if (patient?.painkillers) return { type: 'painkillers', who: patient.id }
  const medics = party.filter((one) => one !== patient && one.firstAid)
  const medic = bestOf(medics, ({ nfa }) => nfa)
  return patient && medic ? { type: 'test', ...roll(medic.id), to: patient.id } : null
}

/** The next command of a journey that Safehouse runs against the sensible party. */
export function simulatedCommand(state: Journey, rulings: Rulings, random: Random): Command {
  const moves = movesOf(state, rulings)
  const own = isInFight(state)
    ? partyCommand(state, rulings, moves[0]?.name, random)
    : onTheRoad(state, random)
  if (own) return own
  const number = state.director?.moves ?? 0
  const { name: move } = pick(moves, random)
  return { type: 'direct', move, number, seed: rollDie(2 ** 30, random), by: null }
}

/** Plays one command on the state itself. A refusal here is a bug. */
export function simulateStep(state: Journey, rulings: Rulings, random: Random): void {
  const outcome = play(state, simulatedCommand(state, rulings, random), {
    rulings,
    override: false,
  })
  if (!outcome.ok) throw new Error(`The simulation was refused: ${outcome.message}`)
}

const TRIALS = 100
/** A Fight that neither side can end, as with HA 0 and no weapon, is called off after this many steps. */
const MAX_STEPS = 400

const secretsIn = ({ survivors }: Journey) =>
  survivors.flatMap(({ secrets }) => secrets.filter(({ told }) => told)).length

/**
 * How often the sensible party, as it stands, loses someone to these forces, and how often someone
 * must tell a secret to live. Null if the forces cannot be brought in.
 */
export function dangerOf(
  state: Journey,
  rulings: Rulings,
  forces: CommandOf<'start-fight' | 'reinforce'>,
): { death: number; secret: number } | null {
  // JSON copies a reactive or frozen state alike. The journey's past has no bearing on the Fight.
  const director = { ...newDirector([]), mourned: state.survivors.length }
  const start: Journey = JSON.parse(
    JSON.stringify({ ...state, evenings: [[]], jots: [], director }),
  )
  if (!play(start, forces, { rulings, override: true }).ok) return null
  const saved = JSON.stringify(start)
  const random = seeded(1)
  const ends = Array.from({ length: TRIALS }, () => {
    const trial: Journey = JSON.parse(saved)
    for (let step = 0; trial.fight && step < MAX_STEPS; step++) simulateStep(trial, rulings, random)
    return trial
  })
  const shareWithMore = (countOf: (journey: Journey) => number) =>
    ends.filter((end) => countOf(end) > countOf(start)).length / TRIALS
  return { death: shareWithMore(deathsIn), secret: shareWithMore(secretsIn) }
}

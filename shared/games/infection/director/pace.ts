import { rollDie, type Random } from '../../../core/dice'
import { stageOf, together } from '../match/lookups'
import { isOneFromDeath } from '../match/rules/health'
import type { Journey } from '../match/state'
import type { Rulings } from '../rulings'
import { eventOf, type Odds } from './events/deck'
import type { Directed } from './move'
import { EVENTS_A_STAGE } from './state'

/**
 * `ha` is for a first, a middle and a last stage. `tokens` is the size of a middle stage's main Fight
 * for each Survivor, in a party of two to six. `eased` is the share of it that a weak group meets.
 * `npm run bench -- balance` checks these numbers.
 */
// prettier-ignore
export const DIFFICULTIES = {
  gentle:   { ha: [5, 5, 6], eased: 0.6,  tokens: [1.8, 2.1, 2.3, 2.4, 2.5] },
  standard: { ha: [6, 7, 7], eased: 0.8,  tokens: [1.8, 1.9, 2.0, 2.2, 2.4] },
  grim:     { ha: [7, 8, 9], eased: 0.9, tokens: [1.8, 2.0, 2.1, 2.2, 2.3] },
}

export function haFor(stage: number, stages: number, { difficulty }: Rulings): number {
  const [first = 0, middle = 0, last = 0] = DIFFICULTIES[difficulty].ha
  return stage === stages - 1 ? last : stage ? middle : first
}

/** From 0 on the first stage to 1 on the last. A journey of one stage is all middle. */
const progressOf = ({ stage, stages }: Journey): number =>
  stages.length > 1 ? stage / (stages.length - 1) : 0.5

export const deathsIn = ({ survivors }: Journey): number =>
  survivors.filter(({ death }) => death).length

export const isMourning = (state: Journey): boolean =>
  !!state.director && deathsIn(state) > state.director.mourned

/** The pace eases for the rest of a stage after a death, and while someone is Crippled. */
export const isEasing = (state: Journey, rulings: Rulings): boolean =>
  isMourning(state) || together(state).some((one) => isOneFromDeath(one, rulings))

/**
 * The tokens that suit a stage's main Fight, before rounding. They build towards the last stage. A
 * planned stage has its own HA, and gets more tokens if that is below the difficulty's, or fewer.
 */
export function mainFightSize(state: Journey, rulings: Rulings): number {
  const { tokens, eased } = DIFFICULTIES[rulings.difficulty]
  const party = Math.max(1, together(state).length)
  const each = tokens[Math.min(Math.max(party - 2, 0), tokens.length - 1)] ?? 1
  const usualHa = haFor(state.stage, state.stages.length, rulings)
  const size = (party * each * usualHa) / Math.max(1, stageOf(state).ha)
  return size * (0.75 + 0.5 * progressOf(state)) * (isEasing(state, rulings) ? eased : 1)
}

/** After the first stage, one lesser Fight may come early. The more noise, the likelier it is. */
function isSkirmishDue(state: Directed, random: Random): boolean {
  const { ahead, noise } = state.director
  const hasFought = state.fights.at(-1)?.stage === state.stage
  if (!state.stage || hasFought || ahead >= EVENTS_A_STAGE) return false
  return rollDie(10, random) <= 1 + 2 * noise
}

const USUAL: Odds = { quiet: 6, find: 6, hazard: 6, stranger: 6, choice: 6 }
const EASED: Odds = { quiet: 10, find: 40, hazard: 1, stranger: 10, choice: 1 }
const DELAYED: Odds = { quiet: 1, find: 1, hazard: 200, stranger: 1, choice: 1 }

/** What Go on leads to: a Fight, or an event drawn at these odds. */
export function nextBeat(
  state: Directed,
  rulings: Rulings,
  random: Random,
): 'main' | 'skirmish' | Odds {
  const { ahead, scene } = state.director
  const last = eventOf(scene?.id)?.kind
  if (last === 'choice' && scene?.result === 'bad') return DELAYED
  if (isEasing(state, rulings)) return ahead < 0 ? 'main' : EASED
  if (ahead <= 0) return 'main'
  if (isSkirmishDue(state, random)) return 'skirmish'
  // Two of a kind in a row are dull.
  return last && USUAL[last] ? { ...USUAL, [last]: 1 } : USUAL
}

import { seeded, type Random } from '../../../core/dice'
import { defaultRulings } from '../../../core/rulings'
import { blankStage } from '../data/stage'
import { routeToDirect } from '../director/route'
import { simulateStep } from '../director/simulation'
import { newDirector } from '../director/state'
import { isRescued } from '../match/result'
import { beginStage } from '../match/rules/road/travel'
import { newJourney } from '../match/start'
import type { Journey, Survivor } from '../match/state'
import { rollSheet } from '../roster/roll'
import { newSurvivor } from '../roster/traveller'
import { RULINGS, type Rulings } from '../rulings'

export type Difficulty = Rulings['difficulty']

export const SIZES = [2, 3, 4, 5, 6]

/** The share of four starting Survivors that should be rescued, from the gentlest difficulty down. */
export const BANDS: Record<Difficulty, [least: number, most: number]> = {
  gentle: [0.85, 0.95],
  standard: [0.6, 0.75],
  grim: [0.3, 0.45],
}

/** A party of any other size may be ten points outside. */
export function isInBand(difficulty: Difficulty, size: number, share: number): boolean {
  const [least, most] = BANDS[difficulty]
  const slack = size === 4 ? 0 : 0.1
  return share >= least - slack && share <= most + slack
}

/** A journey of three drawn stages, with newly rolled Survivors. */
export function directedJourney(size: number, rulings: Rulings, random: Random): Journey {
  const party: Survivor[] = []
  while (party.length < size) {
    party.push(newSurvivor(rollSheet(`s${party.length}`, rulings, random), '', party))
  }
  const blank = { title: '', from: 'Hideout', stages: [blankStage('last', 'Rescue point')] }
  const { from, stages } = routeToDirect(blank, rulings, random)
  const state = { ...newJourney(from, stages, party), director: newDirector([]) }
  beginStage(state, rulings)
  return state
}

/** The share of the starting Survivors who are rescued, over so many seeded journeys. */
export function shareRescued(difficulty: Difficulty, size: number, journeys: number): number {
  const rulings = { ...defaultRulings(RULINGS), difficulty }
  let rescued = 0
  for (let seed = 1; seed <= journeys; seed++) {
    const random = seeded(seed)
    const state = directedJourney(size, rulings, random)
    while (!state.ending) simulateStep(state, rulings, random)
    rescued += state.survivors.slice(0, size).filter((one) => isRescued(state, one)).length
  }
  return rescued / (journeys * size)
}

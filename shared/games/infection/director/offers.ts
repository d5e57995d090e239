import { isAllowed, offer, type Offer } from '../../../core/offer'
import type { CommandOf } from '../match/commands'
import { avertOffers, testOffers } from '../match/offers/road'
import type { Journey } from '../match/state'
import type { Rulings } from '../rulings'
import { treatments } from './care'
import { movesOf } from './direct'
import { askedTest } from './scene'
import { isDirected } from './state'

/** Safehouse's proposals. The step fills in the seed. `own` is the Survivors of a phone's player. */
export function directorOffers(state: Journey, rulings: Rulings, own?: string[]) {
  const { moves: number = 0, ready = [] } = state.director ?? {}
  return movesOf(state, rulings).flatMap(({ name, label, doomed = [] }) => {
    const mayTap = (id: string) => !doomed.length || (doomed.includes(id) && !ready.includes(id))
    const by = own ? own.find(mayTap) : null
    if (by === undefined) return []
    return offer<CommandOf<'direct'>>(label, { type: 'direct', move: name, number, seed: 0, by })
  })
}
export type DirectorOffer = ReturnType<typeof directorOffers>[number]

/** A roll on the road. The step fills in the die. */
export interface RoadRoll extends Offer<CommandOf<'test' | 'avert'>> {
  chance: number
  /** It should be made before the group goes on, so it has the main button. */
  isAdvised?: boolean
}

/** The test that the event on the table asks for. */
export function askedRoll(state: Journey): RoadRoll | null {
  const asked = isDirected(state) && askedTest(state)
  if (!asked) return null
  const { stat, purpose, survivor } = asked
  const roll = testOffers(state, stat, null, purpose).find((one) => one.command.who === survivor.id)
  return roll && isAllowed(roll) ? { ...roll, label: `Roll for ${survivor.label}` } : null
}

/** The rolls that Survivors may make unasked: to avert a failure, or to give First Aid. The best of each comes first. */
export function helpingRolls(state: Journey, rulings: Rulings): RoadRoll[] {
  const averts = avertOffers(state, null).map((one) => ({
    ...one,
    label: `${one.label} tries to avert it`,
  }))
  return [...averts.sort((a, b) => b.chance - a.chance), ...treatments(state, rulings)]
}

import { itemsOf, KIT_ITEMS } from '../../roster/items'
import type { Rulings } from '../../rulings'
import { actorsOf } from '../rules/fight/fights'
import { mayPlayOut } from '../rules/fight/play-out'
import { whyNotPay, whyNotShield, whyNotSpendSlot, whyNotTell } from '../rules/fight/revelations'
import { stepOffers, type StepOffers } from './fight'
import { whyNotGrow } from '../rules/road/growth'
import { isOneFromDeath } from '../rules/health'
import { whyNotCarry } from '../rules/kit'
import { byId, living, present, stageOf, standing, survivorOf, together } from '../lookups'
import { whyNotSpendReroll } from '../rules/rerolls'
import { roadOffers, type RoadOffers } from './road'
import { StatName } from '../rules/checks'
import { newStageIndex, whyNotRemoveStage } from '../rules/road/route'
import { isInFight, type InFight, type Journey } from '../state'
import { diceOnTable, type TableDie } from '../rules/table-dice'

export { nfaOffers, type NfaOffer } from './nfa'
export type { AdvantageOffers, DeclareOffers, Declarer } from './roll'
export type { InfectedGoOffers, StepOffers, SurvivorGoOffers } from './fight'
export { testOffers, type RoadOffers } from './road'

export interface Offers {
  /** There is one of these two, or neither between evenings and once the journey has ended. */
  step: StepOffers | null
  road: RoadOffers | null
  /** The dice that lie on the table, and who has a re-roll to spend on one. */
  dice: TableDie[]
  payers: string[]
  /** Whether the Round's plain goes can all be taken at once. */
  mayPlayOut: boolean
  /** Who may be given a ±1. */
  modifiable: string[]
  removableStages: string[]
  /** Where a new stage would go, or null if the route is full. */
  newStageIndex: number | null
}

export function offers(state: Journey, rulings: Rulings): Offers {
  const removable = state.stages.filter(
    (_, index) => !state.ending && !whyNotRemoveStage(state, index),
  )
  const route = {
    removableStages: removable.map(({ id }) => id),
    newStageIndex: state.ending ? null : newStageIndex(state),
  }
  if (state.ending || state.isAdjourned) {
    return {
      step: null,
      road: null,
      dice: [],
      payers: [],
      mayPlayOut: false,
      modifiable: [],
      ...route,
    }
  }
  const payers = present(state).filter((survivor) => !whyNotSpendReroll(survivor))
  return {
    step: isInFight(state) ? stepOffers(state, rulings) : null,
    road: state.fight ? null : roadOffers(state),
    dice: diceOnTable(state),
    payers: payers.map(({ id }) => id),
    modifiable: isInFight(state) ? actorsOf(state).map(({ id }) => id) : [],
    mayPlayOut: isInFight(state) && mayPlayOut(state, rulings),
    ...route,
  }
}

/**
 * What a Survivor could do with their kit, or null if they can do nothing more. It holds what the
 * table may overrule too, such as a hand-over in a Fight, so that there is a way to ask for it.
 */
export function kitOffers(state: Journey, who: string) {
  const survivor = survivorOf(state, who)
  if (survivor.death || survivor.absent || state.ending) return null
  const others = together(state).filter(({ id }) => id !== who)
  return {
    finds: KIT_ITEMS.filter((item) => !whyNotCarry(survivor, item)),
    gifts: itemsOf(survivor).flatMap((item) =>
      others.filter((other) => !whyNotCarry(other, item)).map(({ id }) => ({ item, to: id })),
    ),
    hasPainkillers: survivor.painkillers,
    mayReunite: survivor.isolated,
    mayEnterFight: !!state.fight && !byId(state.fight.fighters, who),
  }
}

/** What the stage's plan could still bring into a Fight, and a usual number of tokens. */
export function forcesOffers(state: Journey) {
  const { fight, pool } = state
  const { specials, equipment } = stageOf(state)
  return {
    tokens: fight ? 0 : Math.max(1, Math.min(pool, together(state).length + 1)),
    /** Who could be in a new Fight. Those with the group usually are. */
    party: fight
      ? []
      : present(state).map(({ id, isolated }) => ({
          id,
          isUsual: !isolated || !together(state).length,
        })),
    specials: specials.filter(({ id }) => !byId(fight?.specials ?? [], id)),
    equipment: equipment.filter(({ id }) => !byId(fight?.equipment ?? [], id)),
  }
}

/** What each Survivor in the Fight could tell and pay for a Revelation, or risk to give one. */
export function revelationOffers(state: InFight, rulings: Rulings) {
  return standing(state).map(({ id }) => {
    const survivor = survivorOf(state, id)
    const untold = survivor.secrets.filter((secret) => !whyNotTell(survivor, secret.id))
    return {
      id,
      hasSlot: !whyNotSpendSlot(survivor),
      mayShield: !whyNotShield(state, survivor),
      secretIds: untold.map((secret) => secret.id),
      mayLoseWeapon: !whyNotPay(survivor, 'weapon'),
      diesOfAHit: isOneFromDeath(survivor, rulings),
    }
  })
}

/** Who could take each thing that a dead Survivor carried. */
export function remainsOffers(state: Journey, from: string) {
  const fallen = survivorOf(state, from)
  if (!fallen.death || state.ending) return []
  return itemsOf(fallen).flatMap((item) =>
    together(state)
      .filter((taker) => !whyNotCarry(taker, item))
      .map(({ id }) => ({ item, who: id })),
  )
}

/** The stats that each living Survivor could raise, and the one that they have chosen. */
export const growthOffers = (state: Journey) =>
  living(state).map(({ id }) => ({
    id,
    chosen: state.growth.find(({ who }) => who === id)?.stat ?? null,
    stats: StatName.options.filter((stat) => !whyNotGrow(state, id, stat)),
  }))

import { isAllowed, offer } from '../../../../core/offer'
import { listed } from '../../../../core/words'
import type { HeldId } from '../commands'
import { activeSeat, boardOf, gearOf, phaseOf } from '../lookups'
import { whyNotEndTurn } from '../rules/end-turn'
import { rushCost, tileAfterRush, whyNotRush } from '../rules/rush'
import { reloadableWeapons, whyNotReloadAll } from '../rules/weapons'
import type { Arena } from '../state'
import { turnEndSteps } from '../words/reminders'
import { checked } from './checked'

/** The two rushes, each with what it would cost: "killshot to 10". */
export function rushOffers(state: Arena) {
  if (!state.dlc || phaseOf(state) !== 'hits') return []
  const space = `killshot to ${tileAfterRush(boardOf(state, activeSeat(state)))}`
  const costs = { space, free: 'free', 'not-needed': 'not needed', paid: 'already paid' }
  return (['actions', 'weapon'] as const).map((purpose) => ({
    ...offer(`Rush: ${purpose}`, { type: 'rush', purpose } as const, whyNotRush(state, purpose)),
    cost: costs[rushCost(state, purpose)],
  }))
}
export type RushOffers = ReturnType<typeof rushOffers>

/** Ending the turn with each set of reloads that the player can pay, the largest set first. */
export function reloadOffers(state: Arena) {
  const seat = activeSeat(state)
  const weapons = reloadableWeapons(state, seat)
  const unloaded = gearOf(state, seat).weapons.filter(({ loaded }) => !loaded).length
  const sets = weapons.reduce<(typeof weapons)[]>(
    (smaller, weapon) => [...smaller, ...smaller.map((set) => [...set, weapon])],
    [[]],
  )
  return sets
    .slice(1)
    .sort((a, b) => b.length - a.length)
    .map((set) => {
      const ids = set.map(({ id }) => id)
      const names = listed(set.map(({ name }) => name))
      const isAll = set.length > 1 && set.length === unloaded
      return {
        ...endingOffer(state, `Reload ${names}, and end the turn`, ids),
        brief: isAll ? (set.length > 2 ? 'All' : 'Both') : names,
        cost: set.flatMap(({ reload }) => reload),
      }
    })
    .filter(isAllowed)
}

export function endingOffer(state: Arena, label: string, reload: HeldId[] = []) {
  const command = { type: 'end-turn', turn: state.table.turn, reload } as const
  return checked(state, label, command, whyNotEndTurn(state), whyNotReloadAll(state, reload))
}

export const endTurnOffers = (state: Arena) => ({
  end: endingOffer(state, 'End turn'),
  reloads: reloadOffers(state),
  reminders: turnEndSteps(state).map(({ text }) => text),
})
export type EndTurnOffers = ReturnType<typeof endTurnOffers>

import type { Cube } from '../../data/weapons'
import { hasRoomForPowerup, powerupCount } from '../rules/ammo'
import type { Command, HeldId } from '../commands'
import { whyNotScope, whyNotTagBack } from '../rules/powerups'
import { whyNotEnterHits, whyNotNow } from '../rules/tracking'
import { activeSeat, gearOf, type Arena } from '../state'
import { tokenKindOf, whyNotMoveToken } from '../rules/tokens'
import { reloadableWeapons } from '../words/reminders'
import { whyNotReloadAll } from '../rules/weapons'

export interface FollowUp {
  kind: 'scope' | 'tagback' | 'token'
  /** For a token, its name: "poison". */
  token?: string
  command: Command
}

/** What may answer, or add to, the last shot on each board that it hit. */
export function followUpOffers(state: Arena): { seat: number; followUps: FollowUp[] }[] {
  const { lastHit } = state.table
  if (!lastHit || whyNotNow(state, 'scope') || whyNotEnterHits(state)) return []
  const owner = lastHit.attacker
  return lastHit.hits
    .map(({ seat }) => {
      const placing = { type: 'token', owner, target: seat, by: 1 } as const
      const followUps: (FollowUp | false)[] = [
        !whyNotScope(state, seat) && { kind: 'scope', command: { type: 'scope', seat } },
        !whyNotTagBack(state, seat) && { kind: 'tagback', command: { type: 'tagback', seat } },
        !whyNotMoveToken(state, placing) && {
          kind: 'token',
          token: tokenKindOf(state, owner)?.name,
          command: placing,
        },
      ]
      return { seat, followUps: followUps.filter((one) => one !== false) }
    })
    .filter(({ followUps }) => followUps.length)
}

export const tileOffers = (state: Arena) => ({
  drawsPowerup: hasRoomForPowerup(gearOf(state, activeSeat(state))),
})

/** Every hand starts empty here, so a powerup kept from the first spawn has to be entered. */
export function lacksFirstPowerup(state: Arena): boolean {
  const isFirstRound = state.table.turn < state.fighters.length
  return state.tracksGear && isFirstRound && !powerupCount(gearOf(state, activeSeat(state)))
}

/** Every set of the active player's weapons that they can pay to reload, the largest first. */
export function reloadOffers(state: Arena): { ids: HeldId[]; names: string[]; cost: Cube[] }[] {
  const weapons = reloadableWeapons(state, activeSeat(state))
  const sets = weapons.reduce<(typeof weapons)[]>(
    (smaller, weapon) => [...smaller, ...smaller.map((set) => [...set, weapon])],
    [[]],
  )
  return sets
    .map((set) => ({
      ids: set.map(({ id }) => id),
      names: set.map(({ name }) => name),
      cost: set.flatMap(({ reload }) => reload),
    }))
    .filter(({ ids }) => ids.length && !whyNotReloadAll(state, ids))
    .sort((a, b) => b.ids.length - a.ids.length)
}

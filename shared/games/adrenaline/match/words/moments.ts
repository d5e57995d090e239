import type { Rulings } from '../../rulings'
import { seatsOf, skullsLeft } from '../lookups'
import type { Arena } from '../state'
import { contestantOf, killshotsOf, type Contestant, type Killshot } from './story'

export type ArenaMoment =
  | { type: 'killshot'; skullsLeft: number; killshot: Omit<Killshot, 'newLeader'> }
  | { type: 'frenzy'; contestants: Contestant[] }

/** Who leads is left out of a killshot's moment, because points lie face down until the end. */
export function moments(before: Arena, after: Arena, rulings: Rulings): ArenaMoment[] {
  const hasKill = after.killed.length > before.killed.length
  const fresh = hasKill ? killshotsOf(after, rulings).slice(before.killed.length) : []
  const found = fresh.map(({ killer, victim, isOverkill, isDouble, paid }): ArenaMoment => ({
    type: 'killshot',
    skullsLeft: skullsLeft(after),
    killshot: { killer, victim, isOverkill, isDouble, paid },
  }))
  if (before.table.frenzyFrom === null && after.table.frenzyFrom !== null) {
    found.push({
      type: 'frenzy',
      contestants: seatsOf(after).map((seat) => contestantOf(after, seat)),
    })
  }
  return found
}

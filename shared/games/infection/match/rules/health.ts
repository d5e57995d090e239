import { byId } from '../../../../core/by-id'
import { healthBoxes, healthWord, type Rulings } from '../../rulings'
import { momentOf } from '../lookups'
import type { Journey, Survivor } from '../state'

export const isOneFromDeath = (survivor: Survivor, rulings: Rulings): boolean =>
  survivor.hits + 1 >= healthBoxes(rulings).length

/** Sets how many Health boxes are ticked; the last is death. Returns text such as "Mara (Hurt)". */
export function setHits(
  state: Journey,
  survivor: Survivor,
  { hits, by }: { hits: number; by: string },
  rulings: Rulings,
): string {
  const boxes = healthBoxes(rulings).length
  survivor.hits = Math.max(0, Math.min(hits, boxes))
  if (survivor.hits < boxes) survivor.death = null
  else {
    survivor.death ??= { when: momentOf(state), by }
    const fighter = byId(state.fight?.fighters ?? [], survivor.id)
    if (fighter) fighter.heldBy = null
  }
  return `${survivor.label} (${healthWord(survivor.hits, rulings)})`
}

/** Unticks boxes until this many are left at most. */
export const healTo = (
  state: Journey,
  survivor: Survivor,
  hits: number,
  rulings: Rulings,
): string => setHits(state, survivor, { hits: Math.min(hits, survivor.hits), by: '' }, rulings)

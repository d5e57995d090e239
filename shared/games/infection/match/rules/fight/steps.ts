import { byId } from '../../../../../core/by-id'
import type { Range } from '../../../data/weapons'
import type { Rulings } from '../../../rulings'
import { fighterOf, isInfected, survivorOf, targetName } from '../../lookups'
import type { Go, InFight } from '../../state'
import { needsPainkillers } from '../kit'
import { readyWeapons } from './attacks'
import { doomedBy } from './blows'
import { cancellable } from './cancelling'
import { goesToCome, rollOffAmong } from './order'
import { rolledWell } from './results'

export type Step =
  | { type: 'advantage' | 'range' | 'declare' }
  | { type: 'roll-off'; among: Go[] }
  | { type: 'survivor' | 'infected'; go: Go }

/** What the Fight is waiting for. */
export function stepOf(state: InFight, rulings: Rulings): Step {
  const { fight } = state
  if (!fight.startRange) return { type: fight.advantage ? 'range' : 'advantage' }
  const [go] = goesToCome(state, rulings)
  if (!go) return { type: 'declare' }
  const among = rollOffAmong(state, rulings)
  if (among.length) return { type: 'roll-off', among }
  return { type: isInfected(fight, go) ? 'infected' : 'survivor', go }
}

export const VOIDED = 'loses that success to the cancel'

/** Why a go has no success to use, or null if it has one. */
export function whyIdle(state: InFight, go: Go): string | null {
  const captor = byId(state.fight.fighters, go.id)?.heldBy
  if (captor) return `is held by ${targetName(state, captor)}, and loses the go`
  if (!rolledWell(state, go)) return 'fails'
  return go.voided ? VOIDED : null
}

/** Where a Survivor is searching, while the Infected have still to say what is found. */
export const searchOf = (state: InFight, go: Go): Range | null =>
  go.searchesAt && !whyIdle(state, go) ? go.searchesAt : null

/** Whether a go waits for a tap, because it holds a choice or would kill a Survivor. */
export function needsTap(state: InFight, go: Go, rulings: Rulings): boolean {
  const { fight } = state
  const isIdle = whyIdle(state, go) !== null
  if (isInfected(fight, go)) {
    const mayCancel = !fight.isBrisk && cancellable(state, go, rulings).length > 0
    return !isIdle && (mayCancel || doomedBy(state, go, rulings).length > 0)
  }
  const survivor = survivorOf(state, go.id)
  const { heldBy } = fighterOf(fight, go.id)
  if (needsPainkillers(survivor) && !heldBy) return true
  if (isIdle) return false
  const isArmed = readyWeapons(state, go.id).length > 0
  return go.stat !== 'fa' || isArmed || cancellable(state, go, rulings).length > 0
}

import { refuse, type Objection } from '../../../../../core/outcome'
import type { Rulings } from '../../../rulings'
import { isInfected } from '../../lookups'
import type { InFight } from '../../state'
import { goesToCome } from './order'
import { isLive } from './results'
import type { Go } from '../../fight/state'
import { cancellable } from './steps'

/** A Survivor may cancel any success to come, and the Infected a Survivor's. */
export function whyNotCancel(state: InFight, go: Go, rulings: Rulings): Objection {
  if (go.die === null) return refuse('Ambush (house)', 'A free go cannot cancel.')
  const voidable = isInfected(state.fight, go)
    ? cancellable(state, go, rulings)
    : goesToCome(state, rulings).filter((other) => other.id !== go.id && isLive(state, other))
  return voidable.length ? null : refuse('Cancelling', 'There is no success left to cancel.')
}

/** Cancelling gives up a success to void every success still to come in this Round. */
export function cancel({ fight }: InFight, { id }: Go): string {
  fight.cancelledBy = id
  for (const other of fight.goes) if (!other.taken && other.id !== id) other.voided = true
  return 'cancels every success still to come'
}

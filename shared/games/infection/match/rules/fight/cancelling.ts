import { refuse, type Objection } from '../../../../../core/outcome'
import type { Rulings } from '../../../rulings'
import { isInfected } from '../../lookups'
import type { Go, InFight } from '../../state'
import { goesToCome } from './order'
import { hasSuccess } from './results'

/** The other side's successes that a cancel would void. */
export const cancellable = (state: InFight, go: Go, rulings: Rulings): Go[] =>
  goesToCome(state, rulings).filter(
    (other) =>
      hasSuccess(state, other) && isInfected(state.fight, other) !== isInfected(state.fight, go),
  )

/** A Survivor may cancel any success still to come. The Infected may cancel only a Survivor's. */
export function whyNotCancel(state: InFight, go: Go, rulings: Rulings): Objection {
  if (go.die === null) return refuse('Ambush (house)', 'A free go cannot cancel.')
  const voidable = isInfected(state.fight, go)
    ? cancellable(state, go, rulings)
    : goesToCome(state, rulings).filter((other) => other.id !== go.id && hasSuccess(state, other))
  return voidable.length ? null : refuse('Cancelling', 'There is no success left to cancel.')
}

/** Cancelling gives up a success to void every success still to come in this Round. */
export function cancel({ fight }: InFight, { id }: Go): string {
  fight.cancelledBy = id
  for (const other of fight.goes) if (!other.taken && other.id !== id) other.voided = true
  return 'cancels every success still to come'
}

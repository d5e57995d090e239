import type { Rulings } from '../../../rulings'
import { fighterOf, isHoldingOff, isInfected, survivorOf, tokensOf } from '../../lookups'
import type { Go, InFight } from '../../state'
import { needsPainkillers } from '../kit'
import { dieOwner, hasSuccess, isStillIn, rollOf, statCheck } from './results'

/**
 * Goes are taken from the highest roll down, failures included. A tie goes to whoever won the
 * table's roll-off, then to the app's roll-off, and failing both to a success.
 */
export function inOrder(state: InFight, goes: readonly Go[], rulings: Rulings): Go[] {
  const { fight } = state
  const placeInAppRollOff = (go: Go) =>
    fight.rollOff.indexOf(dieOwner(fight, go.id, fight.goes, rulings))
  return goes.toSorted(
    (a, b) =>
      rollOf(state, b) - rollOf(state, a) ||
      Number(b.wonRollOff) - Number(a.wonRollOff) ||
      placeInAppRollOff(a) - placeInAppRollOff(b) ||
      Number(hasSuccess(state, b)) - Number(hasSuccess(state, a)),
  )
}

export function goesToCome(state: InFight, rulings: Rulings): Go[] {
  const coming = state.fight.goes.filter((go) => !go.taken && isStillIn(state, go))
  return inOrder(state, coming, rulings)
}

/** A Survivor gains by going before the Infected if they have a success, a hold-off or Painkillers. */
const gainsByGoingFirst = (state: InFight, go: Go): boolean =>
  hasSuccess(state, go) ||
  isHoldingOff(state.fight, fighterOf(state.fight, go.id)) ||
  needsPainkillers(survivorOf(state, go.id))

const failsByOne = (state: InFight, go: Go): boolean =>
  !go.voided && rollOf(state, go) === statCheck(state, go).target.total + 1

/** Whether taking `first` before `second` could change what happens to `second`. */
function affects(state: InFight, first: Go, second: Go, tied: Go[]): boolean {
  const { fight } = state
  if (first === second || !hasSuccess(state, first) || isInfected(fight, second)) return false
  if (isInfected(fight, first)) return gainsByGoingFirst(state, second)
  // An NFA success can give a +1, which would turn a failure by one into a success.
  if (!hasSuccess(state, second)) return first.stat === 'nfa' && failsByOne(state, second)
  // An NFA success can help a companion, and any success might free one who is held.
  if (first.stat === 'nfa' || fighterOf(fight, second.id).heldBy) return true
  // Two attacks affect each other only if their target has too few tokens for all who tie.
  const attacks = tied.filter((go) => hasSuccess(state, go) && go.target === first.target)
  return second.target === first.target && attacks.length > tokensOf(fight, first.target)
}

/** Those who must roll off for the next go. Nobody has to if their order would change nothing. */
export function rollOffAmong(state: InFight, rulings: Rulings): Go[] {
  const coming = goesToCome(state, rulings)
  const [next] = coming
  if (!next || next.wonRollOff || next.die === null || state.fight.rollOff.length) return []
  const tied = coming.filter((go) => rollOf(state, go) === rollOf(state, next))
  return tied.filter((go) =>
    tied.some((other) => affects(state, go, other, tied) || affects(state, other, go, tied)),
  )
}

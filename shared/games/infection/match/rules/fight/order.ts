import type { Rulings } from '../../../rulings'
import { hasUseForPainkillers } from '../kit'
import { fighterOf, isInfected, survivorOf, tokensOf } from '../../lookups'
import type { InFight } from '../../state'
import { dieOwner, isHoldingOff, isLive, isPresent, rollOf, statCheck } from './results'
import type { Go } from '../../fight/state'

/** Highest roll first, failures included. Ties that nobody rolled off put successes first. */
export function inOrder(state: InFight, goes: readonly Go[], rulings: Rulings): Go[] {
  const { rollOff, goes: all } = state.fight
  const rank = (go: Go) => rollOff.indexOf(dieOwner(state.fight, go.id, all, rulings))
  return goes.toSorted(
    (a, b) =>
      rollOf(state, b) - rollOf(state, a) ||
      Number(b.wonRollOff) - Number(a.wonRollOff) ||
      rank(a) - rank(b) ||
      Number(isLive(state, b)) - Number(isLive(state, a)),
  )
}

export function goesToCome(state: InFight, rulings: Rulings): Go[] {
  const coming = state.fight.goes.filter((go) => !go.taken && isPresent(state, go))
  return inOrder(state, coming, rulings)
}

/** Going before the Infected matters to anyone with a success, a hold-off or Painkillers to use. */
function racesTheInfected(state: InFight, go: Go): boolean {
  const { fight } = state
  return (
    isLive(state, go) ||
    isHoldingOff(fight, fighterOf(fight, go.id)) ||
    hasUseForPainkillers(survivorOf(state, go.id))
  )
}

/** A failure that a companion's +1 would turn into a success. */
const isNearMiss = (state: InFight, go: Go): boolean =>
  !go.voided && rollOf(state, go) === statCheck(state, go).target.total + 1

/** Two attackers race where their target has fewer tokens than there are tied attacks on it. */
function raceForTokens(state: InFight, go: Go, other: Go, tied: Go[]): boolean {
  if (other.target !== go.target) return false
  const attacks = tied.filter((one) => isLive(state, one) && one.target === go.target)
  return attacks.length > tokensOf(state.fight, go.target)
}

/**
 * Whether it could change anything for `other`, a Survivor, if `go`, a success, were to come
 * first.
 */
function bearsOn(state: InFight, go: Go, other: Go, tied: Go[]): boolean {
  const { fight } = state
  if (go === other || !isLive(state, go) || isInfected(fight, other)) return false
  if (isInfected(fight, go)) return racesTheInfected(state, other)
  if (!isLive(state, other)) return go.stat === 'nfa' && isNearMiss(state, other)
  // An NFA success can help a companion, and any success might free one who is held.
  if (go.stat === 'nfa' || fighterOf(fight, other.id).heldBy) return true
  return raceForTokens(state, go, other, tied)
}

/** Those who must roll off for the next go. It is nobody where their order changes nothing. */
export function rollOffAmong(state: InFight, rulings: Rulings): Go[] {
  const coming = goesToCome(state, rulings)
  const [first] = coming
  if (!first || first.wonRollOff || first.die === null || state.fight.rollOff.length) return []
  const tied = coming.filter((go) => rollOf(state, go) === rollOf(state, first))
  return tied.filter((go) =>
    tied.some((other) => bearsOn(state, go, other, tied) || bearsOn(state, other, go, tied)),
  )
}

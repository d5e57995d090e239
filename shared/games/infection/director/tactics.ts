import { byId } from '../../../core/by-id'
import { rollDie, shuffle, type Random } from '../../../core/dice'
import { RANGES, weaponsAt, type Range } from '../data/weapons'
import type { CommandOf, Declaration } from '../match/commands'
import { foesOf, standing, survivorOf, tokensOf } from '../match/lookups'
import { blowsOf, doomedBy, summons } from '../match/rules/fight/blows'
import { cancellable, whyNotCancel } from '../match/rules/fight/cancelling'
import { comingRound } from '../match/rules/fight/rounds'
import type { Fighter, Go, InFight } from '../match/state'
import { HORDE } from '../roster/sheet'
import type { Rulings } from '../rulings'
import { isEasing, isMourning } from './pace'

/** The first of the items that score highest. */
export const bestOf = <T>(items: readonly T[], score: (item: T) => number): T | undefined =>
  items.toSorted((a, b) => score(b) - score(a))[0]

export const armedAt = (state: InFight, range: Range): number =>
  standing(state).filter(({ id }) => weaponsAt(survivorOf(state, id).weapons, range).length).length

/** The Infected start where the fewest weapons work, unless the pace is easing. */
export function chosenRange(state: InFight, rulings: Rulings): Range {
  const sign = isEasing(state, rulings) ? 1 : -1
  return bestOf(RANGES, (range) => sign * armedAt(state, range)) ?? 'close'
}

/**
 * One that Incapacitates wants the best shot who is still free. One that is down to a single token
 * picks off the worst hurt, and a bigger one goes for the nearest. While easing, each wants the fittest.
 */
function preyOf(state: InFight, id: string, rulings: Rulings): string | null {
  const special = byId(state.fight.specials, id)
  if (!special || summons(state.fight, id)) return null
  const isEased = isEasing(state, rulings)
  const appeal = ({ id: who, range, heldBy }: Fighter) => {
    const { fa, hits, kills } = survivorOf(state, who)
    if (special.attack === 'incapacitate') return heldBy ? -1 : fa
    if (isEased) return -hits
    return special.tokens === 1 ? hits : kills - 1000 * RANGES.indexOf(range)
  }
  return bestOf(standing(state), appeal)?.id ?? null
}

type Rolls = CommandOf<'round'>['rolls']

export const advantageAgainst = (rolls: Rolls, random: Random): CommandOf<'advantage'> => ({
  type: 'advantage',
  rolls: [...rolls, { id: HORDE, die: rollDie(10, random) }],
})

/** The Survivors' declarations and dice, with the Infected's added, and any tie rolled off. */
export function roundAgainst(
  state: InFight,
  rulings: Rulings,
  survivors: { declared: Declaration[]; rolls: Rolls },
  random: Random,
): CommandOf<'round'> {
  const { ambush } = state.fight
  const foes = ambush ? (ambush === 'infected' ? [HORDE] : []) : foesOf(state.fight)
  const aims = foes.map((id) => ({ id, stat: null, target: preyOf(state, id, rulings) }))
  const rolls = [...survivors.rolls, ...foes.map((id) => ({ id, die: rollDie(10, random) }))]
  return {
    type: 'round',
    round: comingRound(state),
    declared: [...survivors.declared, ...aims],
    rolls,
    rollOff: shuffle(
      rolls.map(({ id }) => id),
      random,
    ),
  }
}

/**
 * The Infected cancel when their attack would do nothing, when a Special would otherwise be brought
 * down, or in place of a second death on one stage. They cancel only in odd Rounds, since a run of
 * cancels stalls the Fight.
 */
export function wantsToCancel(state: InFight, go: Go, rulings: Rulings): boolean {
  const { fight } = state
  if (fight.round % 2 === 0 || whyNotCancel(state, go, rulings)) return false
  if (doomedBy(state, go, rulings).length) return isMourning(state)
  const shots = cancellable(state, go, rulings).filter(
    ({ stat, target }) => stat === 'fa' && target === go.id,
  )
  if (go.id !== HORDE && shots.length >= tokensOf(fight, go.id)) return true
  const isWasted = blowsOf(state, go, rulings).every(
    ({ effect }) => effect === 'none' || effect === 'held-off',
  )
  return isWasted && !summons(fight, go.id)
}

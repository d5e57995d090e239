import type { StatName } from '../data/rolls'
import { RANGES, rangesBeside, weaponsAt, type Range } from '../data/weapons'
import { HORDE } from '../roster/sheet'
import type { Rulings } from '../rulings'
import type { UseOf } from './commands'
import { foesOf, isHoldingOff, standing, survivorOf } from './lookups'
import { readyWeapons } from './rules/fight/attacks'
import { isOneFromDeath } from './rules/health'
import type { Fighter, InFight } from './state'

// What a sensible Survivor does in a Fight. The steps start on it, and the simulated party that the
// balance is measured with is built from it.

interface Advice {
  range: Range
  use: UseOf<'free' | 'first-aid' | 'hold-off' | 'search'>
}

/** A companion within one move whom an NFA success would free, or save with First Aid. */
function rescueBy(state: InFight, me: Fighter, rulings: Rulings): Advice | null {
  const others = standing(state).filter(
    ({ id, range }) => id !== me.id && [me.range, ...rangesBeside(me.range)].includes(range),
  )
  const held = others.find(({ heldBy }) => heldBy)
  if (held) return { range: held.range, use: { type: 'free', to: held.id } }
  const patient =
    survivorOf(state, me.id).firstAid &&
    others.find(({ id }) => isOneFromDeath(survivorOf(state, id), rulings))
  return patient ? { range: patient.range, use: { type: 'first-aid', to: patient.id } } : null
}

/** Whether an NFA success now could save a life, their own included. */
export function hasLifeToSave(state: InFight, me: Fighter, rulings: Rulings): boolean {
  const isCrippled = isOneFromDeath(survivorOf(state, me.id), rulings)
  return (isCrippled && !isHoldingOff(state.fight, me)) || !!rescueBy(state, me, rulings)
}

/** FA where a weapon works, unless one who is better at NFA has a life to save. */
export function advisedStat(state: InFight, me: Fighter, rulings: Rulings): StatName {
  const { fa, nfa } = survivorOf(state, me.id)
  const hasBetterToDo = nfa > fa && hasLifeToSave(state, me, rulings)
  return hasBetterToDo || !readyWeapons(state, me.id).length ? 'nfa' : 'fa'
}

/** The Specials are shot first, since each adds an attack to every Round. */
export const advisedTarget = ({ fight }: InFight): string => foesOf(fight).at(-1) ?? HORDE

/** An NFA success saves a companion if it can. If not, it moves to where a weapon works. */
export function advisedUse(state: InFight, me: Fighter, rulings: Rulings): Advice {
  const rescue = rescueBy(state, me, rulings)
  if (rescue) return rescue
  const { weapons } = survivorOf(state, me.id)
  const isArmedAt = (range: Range) => weaponsAt(weapons, range).length > 0
  const range = [me.range, ...rangesBeside(me.range)].find(isArmedAt) ?? 'near'
  const searches = isHoldingOff(state.fight, me) || !RANGES.some(isArmedAt)
  return {
    range,
    use: searches ? { type: 'search', found: null, isAsking: true } : { type: 'hold-off' },
  }
}

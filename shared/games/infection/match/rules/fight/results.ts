import { byId } from '../../../../../core/by-id'
import { type Modifier, type StatName } from '../../../data/rolls'
import { HORDE } from '../../../roster/sheet'
import type { Rulings } from '../../../rulings'
import { isInfected, standing, survivorOf, tokensOf } from '../../lookups'
import type { Fight, Go, InFight } from '../../state'
import { checkOf, succeeds, type Check } from '../checks'

/** The Infected roll against HA, and a Survivor against the stat that they declared. */
export function statCheck(
  state: InFight,
  { id, stat, modifiers }: { id: string; stat: StatName | null; modifiers: Modifier[] },
): Check {
  const { fight } = state
  if (isInfected(fight, { id })) {
    return checkOf({ label: 'HA', value: fight.ha, source: 'house' }, modifiers)
  }
  const rolled = stat ?? 'fa'
  return checkOf(
    { label: rolled.toUpperCase(), value: survivorOf(state, id)[rolled], source: 'printed' },
    modifiers.filter((modifier) => (modifier.stat ?? rolled) === rolled),
  )
}

/** The modifiers that someone's next roll will start with. */
export function comingModifiers(fight: Fight, id: string): Modifier[] {
  const own = fight.waiting.filter((one) => one.id === id).map(({ modifier }) => modifier)
  return isInfected(fight, { id }) ? [...fight.obstacles, ...own] : own
}

export const comingCheck = (state: InFight, id: string, stat: StatName | null): Check =>
  statCheck(state, { id, stat, modifiers: comingModifiers(state.fight, id) })

/** Those who have just rolled have used the modifiers that waited for them. */
export function spendModifiers(fight: Fight, rollers: readonly { id: string }[]): void {
  if (fight.waiting.length) fight.waiting = fight.waiting.filter(({ id }) => !byId(rollers, id))
}

/** Whose die someone uses. Under the "One for all" ruling, the Infected share the first one's. */
export function dieOwner(
  fight: Fight,
  id: string,
  all: readonly { id: string }[],
  rulings: Rulings,
): string {
  if (rulings['ha-rolls'] === 'each' || !isInfected(fight, { id })) return id
  return all.find((one) => isInfected(fight, one))?.id ?? id
}

export const sharesDie = (
  fight: Fight,
  [one, other]: [string, string],
  all: readonly { id: string }[],
  rulings: Rulings,
): boolean => dieOwner(fight, one, all, rulings) === dieOwner(fight, other, all, rulings)

/** The die with its modifiers. A free go has no die, and counts as 0. */
export const rollOf = (state: InFight, go: Go): number =>
  go.die === null ? 0 : go.die + (go.modifiers.length ? statCheck(state, go).shift : 0)

/** Most rolls have no modifier, and a simulated journey asks this thousands of times. */
export function rolledWell(state: InFight, go: Go): boolean {
  if (go.die === null) return true
  if (go.modifiers.length) return succeeds(go.die, statCheck(state, go))
  const { fight } = state
  return go.die <= (isInfected(fight, go) ? fight.ha : survivorOf(state, go.id)[go.stat ?? 'fa'])
}

/**
 * Whether the go's owner is still in the Fight. The Horde takes the Infected's ambush even with no
 * token of its own.
 */
export function isStillIn(state: InFight, go: Go): boolean {
  const { fight } = state
  if (!isInfected(fight, go)) return !!byId(standing(state), go.id)
  return tokensOf(fight, go.id) > 0 || (go.id === HORDE && fight.round === 0)
}

/** Whether a go succeeded and has not been cancelled, and its owner is still in the Fight. */
export const hasSuccess = (state: InFight, go: Go): boolean =>
  isStillIn(state, go) && !go.voided && rolledWell(state, go)

/** Whether a Survivor's roll beats the Horde's. On a tie it is whoever went first. */
export function beatsHorde(state: InFight, go: Go, whoseGo: 'survivor' | 'horde'): boolean {
  const horde = byId(state.fight.goes, HORDE)
  if (!rolledWell(state, go)) return false
  if (!horde || !hasSuccess(state, horde)) return true
  const lead = rollOf(state, go) - rollOf(state, horde)
  if (lead) return lead > 0
  return whoseGo === 'horde' ? go.taken !== null : horde.taken === null
}

/** A modifier is for the next go: this Round's if it is still to come, or else the next Round's. */
export function impose(fight: Fight, id: string, modifier: Modifier): void {
  const go = byId(fight.goes, id)
  if (go && !go.taken && go.die !== null) go.modifiers.push(modifier)
  else fight.waiting.push({ id, modifier })
}

/** The modifiers that bear on someone's next go. */
export function modifiersOn(fight: Fight, id: string): Modifier[] {
  const go = byId(fight.goes, id)
  return go && !go.taken && go.die !== null ? go.modifiers : comingModifiers(fight, id)
}

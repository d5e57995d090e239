import { z } from 'zod'
import { byId } from '../../../../core/by-id'
import type { Random } from '../../../../core/dice'
import { offer } from '../../../../core/offer'
import { total } from '../../../../core/total'
import { Face } from '../../data/traits'
import { countersOf, reachOf, type Arm } from '../../roster/arms'
import type { Rulings } from '../../rulings'
import { Attack, MAX_TARGETS, type CommandOf } from '../commands'
import { armsOf, isInPlay, profileOf } from '../lookups'
import { whyNotAttack } from '../rules/attack'
import { planAttack } from '../rules/attack-plan'
import { countHits, rollCombat, uncancelledHits } from '../rules/combat-dice'
import { combatant } from '../rules/combatants'
import type { Fight } from '../state'

/** What the player has chosen so far of an attack. */
export const PendingAttack = z.object({
  ...Attack.pick({ attacker: true, arm: true, engaging: true, extraDice: true }).shape,
  /** A target has no `result` until one is chosen for it. */
  targets: z.array(Attack.shape.targets.element.partial({ result: true })),
  /** The dice that were rolled or tapped in: the attacker's, and then each target's. */
  dice: z.array(z.array(Face.nullable())),
  /** Burst: the hits for each target, once the player has moved any. */
  shares: z.array(z.int()).nullable(),
})
export type PendingAttack = z.infer<typeof PendingAttack>

export const RESULTS = [
  { value: null, label: 'Unharmed' },
  { value: 'shocked', label: 'Shocked' },
  { value: 'slain', label: 'Slain' },
] as const

/** A miniature in play can attack or be attacked, and so can a plain zombie, whose id is null. */
export function isCombatant(fight: Fight, id: number | null): boolean {
  const fighter = fight.fighters[id ?? -1]
  return fighter ? isInPlay(fight, fighter) : id === null
}

/** The targets after a tap on a miniature or a zombie. A second tap on a miniature leaves it out. */
export function aimedAt(
  { targets }: PendingAttack,
  fighter: number | null,
): PendingAttack['targets'] {
  const others = targets.filter((one) => fighter === null || one.fighter !== fighter)
  if (others.length < targets.length) return others
  return [...targets, { fighter }].slice(0, MAX_TARGETS)
}

const rolledOf = (faces: (Face | null)[] = []) => faces.filter((face) => face !== null)

/**
 * A miniature fights with its best melee option, which comes first. Another is offered only if it
 * has a trait that the best lacks, or is a weapon that spares the best one's Reload counters.
 */
function isWorthOffering(arm: Arm, _: number, arms: Arm[]): boolean {
  const best = arms.find(({ range }) => range === null)!
  if (arm.range !== null || arm === best) return true
  if (countersOf(best) && arm.weaponId !== 'improvised') return true
  return arm.traits.some(({ label }) => best.traits.every((trait) => trait.label !== label))
}

/** The weapons, dice and odds of a pending attack, and the offers that record it. */
export function attackOffers(fight: Fight, pending: PendingAttack, rulings: Rulings) {
  const attacker = combatant(fight, pending.attacker)
  const arms = armsOf(attacker, rulings).filter(isWorthOffering)
  const blows = arms.filter(({ range }) => range === null)
  const blowName = (name: string) => (blows.length > 1 ? `${name} (melee)` : 'Melee')
  // Every combatant has a melee arm, if only its bare hands.
  const arm =
    byId(arms, pending.arm) ?? arms.find(({ range }) => range === null || fight.phase !== 'melee')!
  const isShot = arm.range !== null
  const attack: Attack = {
    attacker: pending.attacker,
    arm: arm.id,
    targets: pending.targets.map((one) => ({ ...one, result: one.result ?? null })),
    distance: null,
    engaging: !isShot && pending.engaging,
    ...(!!pending.extraDice && { extraDice: pending.extraDice }),
  }
  const plan = planAttack(fight, attack, rulings)!
  const dice = [plan, ...plan.targets].map((one, row) =>
    Array.from({ length: one.dice.total }, (_, die) => pending.dice[row]?.[die] ?? null),
  )
  const rolled = rolledOf(dice[0])
  const hits = countHits(rolled, plan.doubled)
  const shares = pending.shares ?? plan.targets.map(({ share }) => share(hits))
  const objection = whyNotAttack(fight, attack, rulings)
  function record(label: string, targets: Attack['targets']) {
    const command = { ...attack, targets, rolled: rolled.length ? rolled : null }
    return offer<CommandOf<'attack'>>(label, { type: 'attack', ...command }, objection)
  }
  return {
    attacker,
    arms: arms.map(({ id, name, range }) => ({
      value: id,
      label: range === null ? blowName(name) : name.replace('Assault Rifle, ', ''),
    })),
    /** Null in melee. */
    reach: isShot ? reachOf(arm, rulings) : null,
    plan,
    /** Each target in a word. */
    names: attack.targets.map(({ fighter }) =>
      fighter === null ? 'Zombie' : `#${profileOf(fight, fighter).number}`,
    ),
    /** A row for the attacker and then for each target, with null for a die that is not yet rolled. */
    dice,
    shares,
    hits,
    unsharedHits: hits - total(shares),
    /** By target, or null until the attacker has rolled. */
    uncancelled: rolled.length
      ? shares.map((share, index) =>
          uncancelledHits(share, rolledOf(dice[index + 1]), plan.cancels),
        )
      : null,
    /** With one target, tapping its result records the attack. */
    results: RESULTS.map(({ value: result, label }) => ({
      ...record(
        label,
        attack.targets.map((target) => ({ ...target, result })),
      ),
      result,
    })),
    record: record('Record the attack', attack.targets),
    /** With several targets, each needs its result before the attack is recorded. */
    isDecided: pending.targets.every(({ result }) => result !== undefined),
  }
}
export type AttackOffers = ReturnType<typeof attackOffers>

export const rollAttack = ({ dice }: AttackOffers, rulings: Rulings, random: Random): Face[][] =>
  dice.map(({ length }) => rollCombat(length, rulings, random))

import type { Sum, Term } from '../../../../core/source'
import { plural } from '../../../../core/words'
import { has, traitText, type Face, type Trait, type TraitName } from '../../data/traits'
import { countersOf, diceOf, meleeArms, resilienceDice, type Arm } from '../../roster/arms'
import type { Rulings } from '../../rulings'
import type { Attack } from '../commands'
import type { Fight } from '../state'
import { evenShare, uncancelledOdds } from './combat-dice'
import { attacksOf, combatant, findArm, hitsMany, traitsWith, type Combatant } from './combatants'

export interface AttackPlan {
  arm: Arm
  /** The attacker's traits and the weapon's. */
  traits: Trait[]
  dice: Sum
  /** The face that counts as two hits. */
  doubled?: Face
  /** `share` says how many of the rolled hits go to that target, unless the player moves them. */
  targets: { label: string; dice: Sum; odds: number[]; share(hits: number): number }[]
  manyTargets: boolean
  /** Burst shares its hits among its targets, where Blast repeats them for each. */
  isShared: boolean
  /** The face of a target's dice that cancels a hit. */
  cancels: Face
  /** Reload counters that the attack adds. */
  counters: number
  prompts: string[]
}

const bestArm = ({ card, held }: Combatant, rulings: Rulings): Arm =>
  meleeArms(card, held, rulings)[0]

/** Entangle: the opponent rolls one melee die fewer. */
function entangled(opponent: Trait[]): Term {
  return { label: 'Entangled', value: has(opponent, 'Entangle') ? -1 : 0, source: 'printed' }
}

/** Engaging adds one die, or two with Ram. */
function engaging(attack: Attack, traits: Trait[]): Term {
  const rams = has(traits, 'Ram')
  const bonus = rams ? 2 : 1
  return {
    label: rams ? 'Engaging with Ram' : 'Engaging',
    value: attack.engaging ? bonus : 0,
    source: 'house',
  }
}

/** A shot is resisted with Resilience, and a blow with the target's best melee dice (house). */
function resistingDice(target: Combatant, arm: Arm, attacker: Trait[], rulings: Rulings): Sum {
  if (arm.range !== null) return resilienceDice(target.card, target.held, !!target.fighter?.moved)
  return diceOf([...bestArm(target, rulings).dice.terms, entangled(attacker)])
}

/** What the players must not forget as they roll. */
function* promptsOf(fight: Fight, who: Combatant, arm: Arm, targets: Combatant[]) {
  const isShot = arm.range !== null
  const traits = traitsWith(who, arm)
  const tell = (from: Trait[], ...names: TraitName[]) =>
    from
      .filter(({ name }) => name && names.includes(name))
      .map((trait) => `${trait.label}: ${traitText(trait, fight.faces)}`)
  const counters = who.fighter?.reload[arm.weaponId]
  if (counters) yield `It has ${plural(counters, 'Reload counter')}, and may still be used.`
  if (who.fighter?.health === 'shocked') yield `${who.label} is Shocked.`
  if (isShot && who.fighter?.acted === 'shot') yield `${who.label} has already shot this turn.`
  if (isShot && !who.fighter?.moved) yield* tell(traits, 'Marksman', 'Scope')
  if (!isShot && attacksOf(traits) > 1) {
    yield `Attack ${(who.fighter?.strikes ?? 0) + 1} of ${attacksOf(traits)}.`
  }
  if (!isShot) yield* tell(traits, 'Rage', 'Parry', 'Combat Expert')
  yield* tell(traits, 'Piercing')
  if (has(traits, 'Piercing') && !fight.faces.Piercing) {
    yield 'The odds leave Piercing out until its face is named, under Teams.'
  }
  for (const target of targets) yield* tell(target.traits, 'Braindead', isShot ? 'Sneaky' : 'Parry')
}

/** The dice and odds of an attack, allowed or not; null if the attacker has no such weapon. */
export function planAttack(fight: Fight, attack: Attack, rulings: Rulings): AttackPlan | null {
  const who = combatant(fight, attack.attacker)
  const arm = findArm(who, attack.arm, rulings)
  if (!arm) return null
  const traits = traitsWith(who, arm)
  const targets = attack.targets.map(({ fighter }) => combatant(fight, fighter))
  const opposed = targets.flatMap((target) => traitsWith(target, bestArm(target, rulings)))
  const dice =
    arm.range === null
      ? diceOf([...arm.dice.terms, engaging(attack, traits), entangled(opposed)])
      : arm.dice
  const doubled = has(traits, 'Piercing') ? fight.faces.Piercing : undefined
  const isShared = targets.length > 1 && has(traits, 'Burst') && !has(traits, 'Blast')
  const cancels = arm.range === null && rulings.melee === 'hits' ? 'hit' : 'defence'
  return {
    arm,
    traits,
    dice,
    doubled,
    manyTargets: hitsMany(traits),
    isShared,
    cancels,
    targets: targets.map((target, index) => {
      const resisting = resistingDice(target, arm, traits, rulings)
      const share = (hits: number) => (isShared ? evenShare(hits, index, targets.length) : hits)
      const odds = uncancelledOdds(dice.total, resisting.total, rulings, doubled, {
        cancels,
        share,
      })
      return { label: target.known, dice: resisting, odds, share }
    }),
    counters: countersOf(arm),
    prompts: [...new Set(promptsOf(fight, who, arm, targets))],
  }
}

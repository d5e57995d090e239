import type { Sum, Term } from '../../../../core/source'
import { plural } from '../../../../core/words'
import { has, lacksFace, traitText, type Face, type Trait, type TraitName } from '../../data/traits'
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
  /** A prompt speaks of a die face that the players have not yet named. */
  lacksFace: boolean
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

const adjusted = ({ terms }: Sum, extraDice = 0): Sum =>
  diceOf([...terms, { label: 'Adjusted', value: extraDice, source: 'house' }])

/** A shot is resisted with Resilience, and a blow with the target's best melee dice (house). */
function resistingDice(target: Combatant, arm: Arm, attacker: Trait[], rulings: Rulings): Sum {
  if (arm.range !== null) return resilienceDice(target.card, target.held, !!target.fighter?.moved)
  return diceOf([...bestArm(target, rulings).dice.terms, entangled(attacker)])
}

/** The traits, on either side, that the players must apply themselves as they roll. */
function traitsToTell(who: Combatant, arm: Arm, targets: Combatant[]): Trait[] {
  const among = (traits: Trait[], ...names: TraitName[]) =>
    traits.filter(({ name }) => name && names.includes(name))
  const isShot = arm.range !== null
  const traits = traitsWith(who, arm)
  return [
    ...(isShot && !who.fighter?.moved ? among(traits, 'Marksman', 'Scope') : []),
    ...(isShot ? [] : among(traits, 'Rage', 'Parry', 'Combat Expert')),
    ...among(traits, 'Piercing'),
    ...targets.flatMap((one) => among(one.traits, 'Braindead', isShot ? 'Sneaky' : 'Parry')),
  ]
}

/** What else they must not forget. */
function* promptsOf(fight: Fight, who: Combatant, arm: Arm) {
  const isShot = arm.range !== null
  const traits = traitsWith(who, arm)
  const counters = who.fighter?.reload[arm.weaponId]
  if (counters) yield `It has ${plural(counters, 'Reload counter')}, and may still be used.`
  if (who.fighter?.health === 'shocked') yield `${who.known} is Shocked.`
  if (isShot && who.fighter?.acted === 'shot') yield `${who.known} has already shot this turn.`
  const made = who.fighter?.strikes ?? 0
  const attacks = attacksOf(traits)
  if (!isShot && attacks > 1 && made < attacks) yield `Attack ${made + 1} of ${attacks}.`
  if (has(traits, 'Piercing') && !fight.faces.Piercing) {
    yield 'The odds leave Piercing out until its face is named.'
  }
}

/** The dice and odds of an attack, allowed or not; null if the attacker has no such weapon. */
export function planAttack(fight: Fight, attack: Attack, rulings: Rulings): AttackPlan | null {
  const who = combatant(fight, attack.attacker)
  const arm = findArm(who, attack.arm, rulings)
  if (!arm) return null
  const traits = traitsWith(who, arm)
  const targets = attack.targets.map(({ fighter }) => combatant(fight, fighter))
  const opposed = targets.flatMap((target) => traitsWith(target, bestArm(target, rulings)))
  const own =
    arm.range === null
      ? diceOf([...arm.dice.terms, engaging(attack, traits), entangled(opposed)])
      : arm.dice
  const dice = adjusted(own, attack.extraDice)
  const told = traitsToTell(who, arm, targets)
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
      const usual = resistingDice(target, arm, traits, rulings)
      const resisting = adjusted(usual, attack.targets[index]?.extraDice)
      const share = (hits: number) => (isShared ? evenShare(hits, index, targets.length) : hits)
      const odds = uncancelledOdds(dice.total, resisting.total, rulings, doubled, {
        cancels,
        share,
      })
      return { label: target.known, dice: resisting, odds, share }
    }),
    counters: countersOf(arm),
    prompts: [
      ...promptsOf(fight, who, arm),
      ...new Set(told.map((trait) => `${trait.label}: ${traitText(trait, fight.faces)}`)),
    ],
    lacksFace: told.some((trait) => lacksFace(trait, fight.faces)),
  }
}

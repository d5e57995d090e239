import {
  done,
  impossible,
  refuse,
  upheld,
  type Done,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { capitalised, listed, plural } from '../../../../core/words'
import { has } from '../../data/traits'
import { isOneUse, reachOf, type Arm } from '../../roster/arms'
import type { Rulings } from '../../rulings'
import type { Attack, CommandOf, Context } from '../commands'
import { profileOf, zombieSide } from '../lookups'
import { HEALTH_NAMES, type Fight, type Fighter } from '../state'
import { planAttack, type AttackPlan } from './attack-plan'
import { countHits } from './combat-dice'
import {
  attacksOf,
  combatant,
  findArm,
  hitsMany,
  traitsWith,
  usesLeft,
  type Combatant,
} from './combatants'
import { suffer } from './harm'
import { whyNotAct } from './in-play'
import { driverRefusal } from './movement'

/** Hindering: no shot after a move. Relentless ignores it on a weapon. */
const isHindered = ({ traits }: Combatant, arm: Arm): boolean =>
  has(traits, 'Hindering') || (has(arm.traits, 'Hindering') && !has(traits, 'Relentless'))

function whyNotShoot(who: Combatant, arm: Arm, { distance }: Attack, rulings: Rulings): Objection {
  const { fighter, label } = who
  if (who.card.shooting === null) return refuse('Shooting', `${label} has no Shooting value.`)
  if (fighter?.acted === 'ran') return refuse('Run', `${label} ran in place of a shot.`)
  if (fighter?.moved && fighter.driver) return driverRefusal()
  if (fighter?.moved && isHindered(who, arm)) {
    return refuse('Hindering', `${label} has moved, so cannot fire the ${arm.name} this turn.`)
  }
  const reach = reachOf(arm, rulings)
  if ((distance ?? 0) <= reach) return null
  const rule = has(arm.traits, 'Short Range') ? 'Short Range' : 'Range'
  return refuse(rule, `The ${arm.name} reaches ${reach}″ at most.`)
}

function whyNotStrike(who: Combatant, arm: Arm): Objection {
  const attacks = attacksOf(traitsWith(who, arm))
  if ((who.fighter?.strikes ?? 0) < attacks) return null
  return refuse('Melee', `${who.label} has made its ${plural(attacks, 'attack')}.`)
}

export function whyNotAttack(fight: Fight, attack: Attack, rulings: Rulings): Objection {
  const who = combatant(fight, attack.attacker)
  const arm = findArm(who, attack.arm, rulings)
  if (!arm) return impossible('The attacker does not have that weapon.')
  const targets = attack.targets.map(({ fighter }) => fighter)
  if (attack.attacker !== null && targets.includes(attack.attacker)) {
    return impossible('A miniature cannot attack itself.')
  }
  for (const id of [attack.attacker, ...targets]) {
    const absent = id === null ? null : whyNotAct(fight, profileOf(fight, id))
    if (absent) return absent
  }
  if (isOneUse(arm) && usesLeft(who, arm.weaponId) < 1) {
    return refuse('Single Shot', `The ${arm.name} has been used.`)
  }
  if (targets.length > 1 && !hitsMany(traitsWith(who, arm))) {
    return refuse('Targets', 'Only Blast and Burst strike more than one target with one roll.')
  }
  return arm.range === null ? whyNotStrike(who, arm) : whyNotShoot(who, arm, attack, rulings)
}

/** An attack uses up a shot or a strike, and spends the weapon or adds its Reload counters. */
function useWeapon(fighter: Fighter, { arm, counters }: AttackPlan): void {
  const { weaponId } = arm
  if (arm.range === null) fighter.strikes += 1
  else fighter.acted = 'shot'
  if (isOneUse(arm)) fighter.spent.push(weaponId)
  if (counters) fighter.reload[weaponId] = Math.min(99, (fighter.reload[weaponId] ?? 0) + counters)
}

/** A plain zombie counts for its killer's team, and comes off a Zombie Team's horde. */
function slayZombie(fight: Fight, killer: Fighter | undefined): void {
  const side = killer && fight.sides[killer.side]
  if (side) side.zombieKills += 1
  if (killer) killer.zombieKills = (killer.zombieKills ?? 0) + 1
  const horde = fight.sides[zombieSide(fight) ?? -1]
  if (horde?.horde) horde.horde -= 1
}

/** Shooting and Melee. The players read each target's result off their own Damage table. */
export function attack(fight: Fight, command: CommandOf<'attack'>, context: Context): Outcome {
  const { rulings } = context
  const refusal = upheld(context, whyNotAttack(fight, command, rulings))
  if (refusal) return refusal

  const plan = planAttack(fight, command, rulings)!
  const { fighter: attacker, name } = combatant(fight, command.attacker)
  if (attacker) useWeapon(attacker, plan)
  const from = plan.arm.range === null ? 'melee' : 'shooting'
  const by = attacker?.side ?? zombieSide(fight) ?? 'zombies'
  const results = command.targets.flatMap(({ fighter, result }): Done[] => {
    if (!result) return []
    const killer = command.attacker
    if (fighter !== null) return [suffer(fight, { fighter, result, from, by, killer }, rulings)]
    if (result === 'slain') slayZombie(fight, attacker)
    return [done(`A zombie is ${HEALTH_NAMES[result]}`)]
  })

  const targets = listed(
    command.targets.map(({ fighter }) =>
      fighter === null ? 'a zombie' : combatant(fight, fighter).known,
    ),
  )
  const hits = command.rolled ? `, ${plural(countHits(command.rolled, plan.doubled), 'hit')}` : ''
  const roll = `${plan.arm.name}, ${plural(plan.dice.total, 'die', 'dice')}${hits}`
  const headline = `${capitalised(name)} ${from === 'melee' ? 'fights' : 'shoots'} ${targets} (${roll})`
  const effects = results.length ? results.map(({ text }) => text) : ['No harm done']
  return done([headline, ...effects].join('. '), ...results.flatMap(({ events }) => events))
}

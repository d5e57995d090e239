import { impossible, refuse, type Objection } from '../../../../core/outcome'
import { plural } from '../../../../core/words'
import { has } from '../../data/traits'
import { isOneUse, reachOf, type Arm } from '../../roster/arms'
import type { Rulings } from '../../rulings'
import type { Attack } from '../commands'
import { profileOf, whyNotAct } from '../lookups'
import type { Fight } from '../state'
import {
  attacksOf,
  combatant,
  findArm,
  hitsMany,
  traitsWith,
  usesLeft,
  type Combatant,
} from './combatants'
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
  if (
    attack.attacker !== null &&
    attack.targets.some(({ fighter }) => fighter === attack.attacker)
  ) {
    return impossible('A miniature cannot attack itself.')
  }
  for (const id of [attack.attacker, ...attack.targets.map(({ fighter }) => fighter)]) {
    const absent = id === null ? null : whyNotAct(fight, profileOf(fight, id))
    if (absent) return absent
  }
  if (isOneUse(arm) && usesLeft(who, arm.weaponId) < 1) {
    return refuse('Single Shot', `The ${arm.name} has been used.`)
  }
  if (attack.targets.length > 1 && !hitsMany(traitsWith(who, arm))) {
    return refuse('Targets', 'Only Blast and Burst strike more than one target with one roll.')
  }
  return arm.range === null ? whyNotStrike(who, arm) : whyNotShoot(who, arm, attack, rulings)
}

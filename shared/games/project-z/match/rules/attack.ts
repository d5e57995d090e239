import { done, upheld, type Done, type Outcome } from '../../../../core/outcome'
import { capitalised, listed, plural } from '../../../../core/words'
import { isOneUse } from '../../roster/arms'
import type { CommandOf } from '../commands'
import type { Context } from '../context'
import { zombieSide } from '../lookups'
import { HEALTH_NAMES, type Fight, type Fighter } from '../state'
import { whyNotAttack } from './attack-limits'
import { planAttack, type AttackPlan } from './attack-plan'
import { countHits } from './combat-dice'
import { combatant } from './combatants'
import { suffer } from './harm'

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
      fighter === null ? 'a zombie' : combatant(fight, fighter).label,
    ),
  )
  const hits = command.rolled ? `, ${plural(countHits(command.rolled, plan.doubled), 'hit')}` : ''
  const roll = `${plan.arm.name}, ${plural(plan.dice.total, 'die', 'dice')}${hits}`
  const headline = `${capitalised(name)} ${from === 'melee' ? 'fights' : 'shoots'} ${targets} (${roll})`
  const effects = results.length ? results.map(({ text }) => text) : ['No harm done']
  return done([headline, ...effects].join('. '), ...results.flatMap(({ events }) => events))
}

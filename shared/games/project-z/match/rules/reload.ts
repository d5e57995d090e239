import { done, refuse, stale, upheld, type Objection, type Outcome } from '../../../../core/outcome'
import { findWeapons } from '../../data/weapons'
import type { CommandOf, Context } from '../commands'
import { profileOf, type Profile } from '../lookups'
import type { Fight } from '../state'
import { cowardPrompt, payGrit, whyNotPayGrit } from './grit'
import { whyNotAffect } from './in-play'

/** The held weapons that have Reload counters. */
export const reloading = ({ fighter, held }: Profile) =>
  [...new Set(held)].flatMap((weapon) => {
    const counters = fighter.reload[weapon.id]
    return counters ? [{ weapon, counters }] : []
  })

export function whyNotReload(fight: Fight, command: CommandOf<'reload'>): Objection {
  const profile = profileOf(fight, command.fighter)
  if (!profile.fighter.reload[command.weapon]) return stale()
  const unpaid = command.by === 'grit' ? whyNotPayGrit(profile.side) : null
  const objection = unpaid ?? whyNotAffect(fight, profile)
  if (objection) return objection
  if (command.by === 'roll' && fight.phase !== 'upkeep') {
    return refuse('Upkeep', 'Reload counters are rolled off in the Upkeep.')
  }
  return null
}

/** Reloading: a roll takes off one counter (house). Grit or a card clears the weapon. */
export function reload(fight: Fight, command: CommandOf<'reload'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotReload(fight, command))
  if (refusal) return refusal
  const { fighter, side, name } = profileOf(fight, command.fighter)
  const counters = fighter.reload[command.weapon] ?? 0
  if (command.by === 'grit') payGrit(side)
  if (command.by === 'roll' && counters > 1) fighter.reload[command.weapon] = counters - 1
  else delete fighter.reload[command.weapon]
  const weapon = findWeapons([command.weapon], side.weapons)[0]?.name ?? 'weapon'
  if (command.by === 'roll') return done(`${name} rolls a Reload counter off the ${weapon}`)
  const means = command.by === 'card' ? 'a card' : `1 Grit${cowardPrompt(fight, fighter.side)}`
  return done(`${name} reloads the ${weapon} with ${means}`)
}

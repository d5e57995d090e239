import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { has } from '../../data/traits'
import type { CommandOf, Context } from '../commands'
import { markerName, markersOf, profileOf, type Profile } from '../lookups'
import { HEALTH_NAMES, type Fight } from '../state'
import { whyNotAct } from './in-play'

export const noSuchMarker = () => impossible('That marker is not in this game.')

/** A carrier drops its Loot when Shocked or Slain. Returns whether it had any. */
export function dropLoot(fight: Fight, fighter: number): boolean {
  const carried = fight.loot.filter(({ holder }) => holder === fighter)
  for (const marker of carried) Object.assign(marker, { holder: null, lies: 'dropped' })
  return carried.length > 0
}

/** Only a Fully Operative miniature keeps hold of Loot. */
export function whyNotHold({ fighter, label }: Profile): Objection {
  if (fighter.health === 'operative') return null
  return refuse('Loot', `${label} is ${HEALTH_NAMES[fighter.health]} and would drop it.`)
}

function whyNotCarry(fight: Fight, profile: Profile): Objection {
  const { id, traits, label } = profile
  if (has(traits, 'Beast')) return refuse('Beast', `${label} is a Beast and carries no Loot.`)
  const isLaden = markersOf(fight, id).length > 0
  return (
    whyNotHold(profile) ?? (isLaden ? refuse('Loot', `${label} can carry only one marker.`) : null)
  )
}

export function whyNotPickUp(fight: Fight, command: CommandOf<'pick-up'>): Objection {
  const profile = profileOf(fight, command.fighter)
  const marker = fight.loot[command.marker]
  if (!marker || marker.lies === 'removed') return noSuchMarker()
  if (marker.holder === profile.id) return stale()
  const objection = whyNotAct(fight, profile) ?? whyNotCarry(fight, profile)
  if (objection || marker.holder === null) return objection
  return refuse('Loot', 'Its carrier drops a marker only when Shocked or Slain.')
}

/** Loot: a miniature picks a marker up by ending a move on it, and carries one at most. */
export function pickUp(fight: Fight, command: CommandOf<'pick-up'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotPickUp(fight, command))
  if (refusal) return refusal
  const { id, fighter, name } = profileOf(fight, command.fighter)
  const marker = fight.loot[command.marker]!
  marker.holder = id
  delete marker.takenFrom
  fighter.moved = true
  return done(`${name} picks up Loot ${markerName(command.marker)}`)
}

export function whyNotValueMarker(fight: Fight, command: CommandOf<'value-marker'>): Objection {
  if (!fight.loot[command.marker]) return noSuchMarker()
  if (fight.scenario.scoring !== 'breakthrough') return null
  return refuse('Breakthrough', 'Markers are counted here, and have no value.')
}

/** The sources do not give the markers' values, so the players type in what each one shows. */
export function valueMarker(
  fight: Fight,
  command: CommandOf<'value-marker'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotValueMarker(fight, command))
  if (refusal) return refusal
  fight.loot[command.marker]!.value = command.value
  return done(`Loot ${markerName(command.marker)} is worth ${command.value}`)
}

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
import type { CommandOf } from '../commands'
import type { Context } from '../context'
import { markersOf, profileOf, whyNotAct, type Profile } from '../lookups'
import { HEALTH_NAMES, type Fight, type Marker } from '../state'

/** Loot goes by letter, so that it is never mistaken for an entry point or a value. */
export const markerName = (id: number): string =>
  String.fromCharCode(65 + (id % 26)) + (id >= 26 ? Math.floor(id / 26) + 1 : '')

export const noSuchMarker = () => impossible('That marker is not in this game.')

export const isLying = ({ holder, lies }: Marker): boolean => holder === null && lies !== 'removed'

/** A carrier drops its Loot when Shocked or Slain. Says whether it had any. */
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

export function whyNotValueLoot({ scenario }: Fight): Objection {
  if (scenario.scoring !== 'breakthrough') return null
  return refuse('Breakthrough', 'Markers are counted here, and have no value.')
}

/** A marker's value is read off it at the table. */
export function valueMarker(
  fight: Fight,
  command: CommandOf<'value-marker'>,
  context: Context,
): Outcome {
  const marker = fight.loot[command.marker]
  if (!marker) return noSuchMarker()
  const refusal = upheld(context, whyNotValueLoot(fight))
  if (refusal) return refusal
  marker.value = command.value
  return done(`Loot ${markerName(command.marker)} is worth ${marker.value}`)
}

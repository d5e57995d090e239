import { isEqual } from '../../../../core/is-equal'
import {
  corrected,
  impossible,
  stale,
  upheld,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import { armsText, findWeapons } from '../../data/weapons'
import type { CommandOf, Context } from '../commands'
import { escapeWords, markerName, profileOf, sideOf, slayerName, type Profile } from '../lookups'
import { HEALTH_NAMES, type Fight, type Fighter } from '../state'
import { progress } from '../views'
import { casualty } from './harm'
import { dropLoot, noSuchMarker, whyNotHold } from './loot'

const WORDS: Record<string, string> = {
  wounds: 'Wounds',
  reload: 'Reload counters',
  spent: 'spent weapons',
  strikes: 'melee attacks made',
  acted: 'this turn it has',
  grit: 'Grit',
  desperationUsed: 'Desperation used',
  hopeLost: 'All Hope Lost! used',
  extraCard: 'extra Combat card',
  zombieKills: 'zombies Slain',
  horde: 'plain zombies on the table',
  extraMarkers: 'markers from Survival cards',
  extraVp: 'VP from cards',
}

function describe(field: string, value: unknown): string {
  const word = WORDS[field] ?? field
  if (typeof value === 'boolean') return `${word}: ${value ? 'yes' : 'no'}`
  if (value === null) return `${word} neither shot nor run`
  return typeof value === 'object' ? `${word} changed` : `${word} ${String(value)}`
}

/** A miniature corrected to Shocked or Slain drops its Loot, and gets it back if that is reversed. */
function followHealth(fight: Fight, { id, fighter }: Profile): string[] {
  if (fighter.health !== 'operative') {
    for (const marker of fight.loot) if (marker.holder === id) marker.takenFrom = id
    return dropLoot(fight, id) ? ['drops its Loot'] : []
  }
  const taken = fight.loot.filter(({ takenFrom }) => takenFrom === id)
  for (const marker of taken) {
    marker.holder = id
    delete marker.takenFrom
  }
  return taken.length ? ['has its Loot back'] : []
}

/** Keeps `killer` and `slainBy` in step: the killer is on that team, and only the Slain have one. */
function followKiller(fight: Fight, fighter: Fighter, killer: Fighter['killer']): void {
  if (typeof killer === 'number') fighter.slainBy = profileOf(fight, killer).fighter.side
  if (fighter.health !== 'slain') fighter.slainBy = null
  if (fight.fighters[fighter.killer ?? -1]?.side !== fighter.slainBy) delete fighter.killer
}

/** Sets anything tracked of a miniature. */
export function correctFighter(fight: Fight, command: CommandOf<'correct-fighter'>): Outcome {
  const profile = profileOf(fight, command.fighter)
  const { fighter, name } = profile
  const { health, slainBy, killer, escaped, ...rest } = command.changes
  if (killer === profile.id) return impossible('A miniature is not credited with its own death.')
  const dies = health === 'slain' && fighter.health !== 'slain'
  Object.assign(fighter, command.changes)
  followKiller(fight, fighter, killer)
  const words = Object.entries(rest).map(([field, value]) => describe(field, value))
  if (health) words.push(HEALTH_NAMES[health], ...followHealth(fight, profile))
  if (slainBy !== undefined || killer !== undefined) {
    words.push(`killer: ${slayerName(fight, fighter) || 'not known'}`)
  }
  if (escaped !== undefined) {
    words.push(`${escapeWords(fight)?.toLowerCase() ?? 'escaped'}: ${escaped ? 'yes' : 'no'}`)
  }
  if (!words.length) return stale()
  return corrected(`${name}: ${words.join(', ')}`, ...(dies ? [casualty(fight, profile)] : []))
}

/** Sets what a miniature holds in this game. The counters of a weapon that it gives up go too. */
export function correctWeapons(fight: Fight, command: CommandOf<'correct-weapons'>): Outcome {
  const { fighter, side, label } = profileOf(fight, command.fighter)
  const ids = command.weapons.map(({ id }) => id)
  if (isEqual(ids, fighter.weapons)) return stale()
  fighter.weapons = ids
  for (const id of Object.keys(fighter.reload)) if (!ids.includes(id)) delete fighter.reload[id]
  if (fighter.spent.length) fighter.spent = fighter.spent.filter((id) => ids.includes(id))
  for (const weapon of command.weapons) {
    if (!findWeapons([weapon.id], side.weapons).length) side.weapons.push(weapon)
  }
  return corrected(`${label} (${side.name}) holds ${armsText(command.weapons) || 'no weapon'}`)
}

/** Sets anything tracked of a team. */
export function correctSide(fight: Fight, command: CommandOf<'correct-side'>): Outcome {
  const side = Object.assign(sideOf(fight, command.side), command.changes)
  const words = Object.entries(command.changes).map(([field, value]) => describe(field, value))
  return words.length ? corrected(`${side.name}: ${words.join(', ')}`) : stale()
}

/** Sets the turn, the phase and the initiative, with none of the effects of getting there. */
export function correctTurn(fight: Fight, command: CommandOf<'correct-turn'>): Outcome {
  fight.turn = command.turn
  fight.phase = command.phase
  fight.active = command.active
  return corrected(progress(fight))
}

export function whyNotCorrectMarker(fight: Fight, command: CommandOf<'correct-marker'>): Objection {
  if (!fight.loot[command.marker]) return noSuchMarker()
  const { holder } = command.changes
  return typeof holder === 'number' ? whyNotHold(profileOf(fight, holder)) : null
}

const LYING = { placed: 'unclaimed', dropped: 'dropped', removed: 'out of the game' }

/** Sets who holds a marker, or where it lies. Giving it a holder brings it back into the game. */
export function correctMarker(
  fight: Fight,
  command: CommandOf<'correct-marker'>,
  context: Pick<Context, 'override'>,
): Outcome {
  const refusal = upheld(context, whyNotCorrectMarker(fight, command))
  if (refusal) return refusal
  const marker = Object.assign(fight.loot[command.marker]!, command.changes)
  delete marker.takenFrom
  if (marker.lies === 'removed') {
    if (typeof command.changes.holder === 'number') marker.lies = 'placed'
    else marker.holder = null
  }
  const where =
    marker.holder === null ? LYING[marker.lies] : `held by ${profileOf(fight, marker.holder).name}`
  return corrected(`Loot ${markerName(command.marker)} is ${where}`)
}

/** Adds a marker that the table has and the layout lacked. */
export function correctMissingMarker(fight: Fight, command: CommandOf<'add-marker'>): Outcome {
  fight.loot.push({ value: command.value, holder: null, lies: 'placed' })
  return corrected(`Loot ${markerName(fight.loot.length - 1)} is added`)
}

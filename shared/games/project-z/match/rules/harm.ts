import {
  done,
  impossible,
  refuse,
  stale,
  upheld,
  type Done,
  type Objection,
  type Outcome,
} from '../../../../core/outcome'
import type { ReportEvent } from '../../../../core/report'
import { hasSurvivorRules } from '../../data/factions'
import { has, levelOf } from '../../data/traits'
import type { Rulings } from '../../rulings'
import type { CommandOf, Context } from '../commands'
import {
  countInPlay,
  killerName,
  profileOf,
  slayerName,
  turnName,
  zombieSide,
  type Profile,
} from '../lookups'
import { HEALTH_NAMES, type Fight, type Killer } from '../state'
import { whyNotAffect } from './in-play'
import { dropLoot } from './loot'

/** A death that is noted at the count-up happened in a turn that nobody recorded. */
export const casualty = (fight: Fight, { name, fighter }: Profile): ReportEvent => ({
  type: 'casualty',
  when: fight.phase === 'count-up' ? '' : turnName(fight),
  who: name,
  by: slayerName(fight, fighter),
})

/** Desperation: once a game, Survivors reduced to 4 miniatures or fewer regain 1 Grit, even above their pool. */
function desperation(fight: Fight, { side, fighter }: Profile, rulings: Rulings): string | null {
  if (!hasSurvivorRules(side.faction) || side.desperationUsed) return null
  const left = countInPlay(fight, fighter.side)
  const started = fight.fighters.filter((other) => other.side === fighter.side).length
  if (left > 4 || (started <= 4 && rulings.desperation === 'from-five')) return null
  side.desperationUsed = true
  side.grit += 1
  return `Desperation: ${side.name} regains 1 Grit`
}

type Blow = Omit<CommandOf<'harm'>, 'type'> & { killer?: number | null }

/** Why this miniature ignores a Shocked result, if it does. An ignored result costs no Wound. */
function shrug({ traits, fighter }: Profile, from: Blow['from']): string | null {
  if (has(traits, 'Immune to Pain')) return 'is Immune to Pain'
  if (has(traits, 'Tough') && from === 'shooting') return 'is Tough: shooting cannot Shock it'
  return fighter.health === 'shocked' ? 'is already Shocked' : null
}

/** A result is shrugged off, becomes a Wound, or else Shocks or Slays the miniature. */
export function suffer(fight: Fight, blow: Blow, rulings: Rulings): Done {
  const { result, from, by } = blow
  const profile = profileOf(fight, blow.fighter)
  const { fighter, name, traits } = profile
  if (fighter.health === 'slain') return done(`${name} is already Slain`)
  const ignored = result === 'shocked' && shrug(profile, from)
  if (ignored) return done(`${name} ${ignored}`)
  const wounds = levelOf(traits, 'Wounds')
  if (fighter.wounds < wounds) {
    fighter.wounds += 1
    return done(`${name} takes Wound ${fighter.wounds} of ${wounds}`)
  }

  fighter.health = result
  if (result === 'slain') fighter.slainBy = by
  if (result === 'slain' && typeof blow.killer === 'number') fighter.killer = blow.killer
  const killer = result === 'slain' && by !== null ? ` by ${killerName(fight, by)}` : ''
  const drop = dropLoot(fight, profile.id) ? ' and drops its Loot' : ''
  const text = `${name} is ${HEALTH_NAMES[result]}${killer}${drop}`
  if (result === 'shocked') return done(text)
  const death = casualty(fight, profile)
  const rally = desperation(fight, profile, rulings)
  if (!rally) return done(text, death)
  return done(`${text}. ${rally}`, death, { type: 'moment', when: turnName(fight), text: rally })
}

/** Who might have Slain one of this side's miniatures. A Zombie Team replaces the zombies. */
export const possibleKillers = (fight: Fight, side: number): Killer[] => [
  ...(zombieSide(fight) === null ? ['zombies' as const] : []),
  ...fight.sides.map((_, id) => id).filter((id) => id !== side),
]

export function whyNotHarm(fight: Fight, command: CommandOf<'harm'>): Objection {
  const profile = profileOf(fight, command.fighter)
  if (profile.fighter.health === 'slain') return stale()
  const absent = whyNotAffect(fight, profile)
  if (absent || command.result !== 'slain' || command.by === null) return absent
  if (possibleKillers(fight, profile.fighter.side).includes(command.by)) return null
  return command.by === 'zombies'
    ? refuse('Zombie Team', 'A Zombie Team replaces all game-run zombies.')
    : refuse('Kills', 'A team is not credited with its own dead (house).')
}

/** Notes a Shocked or Slain result that was rolled at the table. */
export function harm(fight: Fight, command: CommandOf<'harm'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotHarm(fight, command))
  if (refusal) return refusal
  return suffer(fight, command, context.rulings)
}

export function whyNotRecover(fight: Fight, command: CommandOf<'recover'>): Objection {
  const profile = profileOf(fight, command.fighter)
  const { fighter, name } = profile
  if (fighter.health === 'slain') {
    return impossible(`${name} is Slain. Undo, or correct it by hand.`)
  }
  return fighter.health === 'operative' ? stale() : whyNotAffect(fight, profile)
}

/** A Shocked miniature recovers when its player says so: the sources do not say how. */
export function recover(fight: Fight, command: CommandOf<'recover'>, context: Context): Outcome {
  const refusal = upheld(context, whyNotRecover(fight, command))
  if (refusal) return refusal
  const { fighter, name } = profileOf(fight, command.fighter)
  fighter.health = 'operative'
  for (const marker of fight.loot) if (marker.takenFrom === command.fighter) delete marker.takenFrom
  return done(`${name} recovers`)
}

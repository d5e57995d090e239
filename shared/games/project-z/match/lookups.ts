import type { Card } from '../data/card'
import { effectiveTraits, type Trait } from '../data/traits'
import { findWeapons, type Weapon } from '../data/weapons'
import { veteranCard } from '../hold-out/advances'
import { meleeArms, rangedArms, type Arm } from '../roster/arms'
import { knownAs, miniatureLabel, shownNumber } from '../roster/team'
import type { Rulings } from '../rulings'
import type { Fight, Fighter, Killer, Side } from './state'

/** A miniature in a game, with its team, card, traits and weapons looked up. */
export interface Profile {
  id: number
  fighter: Fighter
  side: Side
  /** Its card, changed by its own advances and scars. */
  card: Card
  /** The number on its base. */
  number: number
  /** "#3 Bus Queue" */
  label: string
  /** "#3 with Pistol" */
  known: string
  /** "#3 with Pistol (Elm Street Watch)", for the log. */
  name: string
  traits: Trait[]
  held: Weapon[]
}

// The schema and `play` check every id, so the two look-ups below fail only through a bug.
export function sideOf(fight: Fight, id: number): Side {
  const side = fight.sides[id]
  if (!side) throw new Error(`The game has no side ${id}`)
  return side
}

/** Frozen state cannot change, so a profile is reused until its miniature or team is replaced. */
const cache = new WeakMap<Fighter, Profile>()

export function profileOf(fight: Fight, id: number): Profile {
  const fighter = fight.fighters[id]
  const side = fighter && sideOf(fight, fighter.side)
  const printed = fighter && side?.cards[fighter.card]
  if (!side || !printed) throw new Error(`The game has no miniature ${id}`)
  const last = cache.get(fighter)
  if (last?.side === side && last.id === id) return last
  const card = veteranCard(printed, fighter)
  const held = findWeapons(fighter.weapons, side.weapons)
  const known = knownAs(fighter, card, held)
  const label = miniatureLabel(fighter, card)
  const name = `${known} (${side.name})`
  const traits = effectiveTraits(card.traits)
  const profile = {
    id,
    number: shownNumber(fighter),
    fighter,
    side,
    card,
    label,
    known,
    name,
    traits,
    held,
  }
  if (Object.isFrozen(fighter) && Object.isFrozen(side)) cache.set(fighter, profile)
  return profile
}

export const profilesOf = (fight: Fight, side?: number): Profile[] =>
  fight.fighters.flatMap((fighter, id) =>
    side === undefined || fighter.side === side ? [profileOf(fight, id)] : [],
  )

export const armsOf = ({ card, held }: Pick<Profile, 'card' | 'held'>, rulings: Rulings): Arm[] => [
  ...rangedArms(card, held),
  ...meleeArms(card, held, rulings),
]

/** Shocked miniatures are in play, and so are those in a safe zone. */
export const isInPlay = (fight: Fight, { health, escaped }: Fighter): boolean =>
  health !== 'slain' && !(escaped && fight.scenario.scoring === 'breakthrough')

export const profilesInPlay = (fight: Fight, side?: number): Profile[] =>
  profilesOf(fight, side).filter(({ fighter }) => isInPlay(fight, fighter))

export const countInPlay = (fight: Fight, side: number): number =>
  fight.fighters.filter((fighter) => fighter.side === side && isInPlay(fight, fighter)).length

/** Loot goes by letter, so that it is never mistaken for an entry point or a value. */
export const markerName = (id: number): string =>
  String.fromCharCode(65 + (id % 26)) + (id >= 26 ? Math.floor(id / 26) + 1 : '')

export const markersOf = (fight: Fight, fighter: number) =>
  fight.loot.flatMap((marker, id) => (marker.holder === fighter ? [{ ...marker, id }] : []))

export const zombieSide = (fight: Fight): number | null => {
  const side = fight.sides.findIndex(({ faction }) => faction === 'zombie-team')
  return side < 0 ? null : side
}

export const killerName = (fight: Fight, killer: Killer): string =>
  typeof killer === 'number' ? sideOf(fight, killer).name : (killer ?? '')

export const killerOf = ({ health, killer = null }: Fighter): number | null =>
  health === 'slain' ? killer : null

/** The miniature that Slew this one, or else the team, or the zombies. Empty if nobody knows. */
export function slayerName(fight: Fight, fighter: Fighter): string {
  const killer = killerOf(fighter)
  return killer === null ? killerName(fight, fighter.slainBy) : profileOf(fight, killer).name
}

/** What this scenario calls a miniature that has got away, or null if none can. */
export function escapeWords({ scenario }: Fight): string | null {
  if (scenario.scoring === 'breakthrough') return 'Through the exit'
  return scenario.scoring === 'escape' ? 'In the safe zone' : null
}

export const turnName = (fight: Fight): string => `Turn ${fight.turn}`

export const currentStep = ({ turn, phase }: Fight) => ({ turn, phase })

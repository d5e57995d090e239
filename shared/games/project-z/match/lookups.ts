import { impossible, refuse, type Objection } from '../../../core/outcome'
import type { Card } from '../data/card'
import { effectiveTraits, type Trait } from '../data/traits'
import { findWeapons, type Weapon } from '../data/weapons'
import { veteranCard } from '../hold-out/advances'
import { meleeArms, rangedArms, type Arm } from '../roster/arms'
import { knownAs, miniatureLabel } from '../roster/team'
import type { Rulings } from '../rulings'
import type { Fight, Fighter, Killer, Side } from './state'

/** A fighter with all that the rules ask of it looked up. */
export interface Profile {
  id: number
  fighter: Fighter
  side: Side
  /** With its own advances and scars. */
  card: Card
  /** "#3 Bus Queue" */
  label: string
  /** "#3 Bus Queue with Pistol" */
  known: string
  /** With its team too, for the log. */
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

/** A frozen miniature in a frozen team cannot change, so a tap looks up only what it has changed. */
const lookedUp = new WeakMap<Fighter, Profile>()

export function profileOf(fight: Fight, id: number): Profile {
  const fighter = fight.fighters[id]
  const side = fighter && sideOf(fight, fighter.side)
  const printed = fighter && side?.cards[fighter.card]
  if (!side || !printed) throw new Error(`The game has no miniature ${id}`)
  const last = lookedUp.get(fighter)
  if (last?.side === side && last.id === id) return last
  const profile = lookUp(id, fighter, side, veteranCard(printed, fighter))
  if (Object.isFrozen(fighter) && Object.isFrozen(side)) lookedUp.set(fighter, profile)
  return profile
}

function lookUp(id: number, fighter: Fighter, side: Side, card: Card): Profile {
  const held = findWeapons(fighter.weapons, side.weapons)
  const known = knownAs(fighter, card, held)
  return {
    id,
    fighter,
    side,
    card,
    label: miniatureLabel(fighter, card),
    known,
    name: `${known} (${side.name})`,
    traits: effectiveTraits(card.traits),
    held,
  }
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

function absence(fight: Fight, { fighter, label }: Profile): string | null {
  if (isInPlay(fight, fighter)) return null
  return `${label} ${fighter.health === 'slain' ? 'is Slain' : 'has left the table'}.`
}

/** Only a miniature in play can move, take Loot or have a part in an attack. */
export function whyNotAct(fight: Fight, profile: Profile): Objection {
  const message = absence(fight, profile)
  return message ? impossible(message) : null
}

/** Nothing more happens to a miniature that is out of play, unless the table is catching up. */
export function whyNotAffect(fight: Fight, profile: Profile): Objection {
  const message = absence(fight, profile)
  return message ? refuse('Out of play', message) : null
}

export const profilesInPlay = (fight: Fight, side?: number): Profile[] =>
  profilesOf(fight, side).filter(({ fighter }) => isInPlay(fight, fighter))

export const countInPlay = (fight: Fight, side: number): number =>
  fight.fighters.filter((fighter) => fighter.side === side && isInPlay(fight, fighter)).length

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

/** Who might have Slain one of this side's miniatures. A Zombie Team replaces the zombies. */
export const possibleKillers = (fight: Fight, side: number): Killer[] => [
  ...(zombieSide(fight) === null ? ['zombies' as const] : []),
  ...fight.sides.map((_, id) => id).filter((id) => id !== side),
]

/** How a scenario lets a miniature get away, if it does. */
export function escapeWords({ scenario }: Fight): string | null {
  if (scenario.scoring === 'breakthrough') return 'Through the exit'
  return scenario.scoring === 'escape' ? 'In the safe zone' : null
}

export const when = (fight: Fight): string => `Turn ${fight.turn}`

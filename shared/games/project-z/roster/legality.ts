import type { Source } from '../../../core/source'
import { plural } from '../../../core/words'
import { titleKey } from '../data/card'
import { FACTIONS, hasSurvivorRules } from '../data/factions'
import { effectiveTraits, has } from '../data/traits'
import { findWeapons, handsProblem } from '../data/weapons'
import type { Rulings } from '../rulings'
import { fielded, isWipedOut } from './fielding'
import { stuffRoom } from './miniature-choices'
import { miniatureLabel, miniaturesOf, SURVIVAL_CARDS, type Team } from './team'

export interface Problem {
  rule: string
  message: string
  source: Source
  /** Departing from advice leaves a team legal. */
  advice: boolean
  /** The number of the miniature at fault, if it is one. */
  miniature?: number
}

const broken = (rule: string, message: string, miniature?: number): Problem => ({
  rule,
  message,
  miniature,
  source: 'printed',
  advice: false,
})

export const advice = (rule: string, message: string, source: Source = 'printed'): Problem => ({
  rule,
  message,
  source,
  advice: true,
})

/** A team needs a card, takes a Unique one once, and is advised to keep to its faction. */
function* cardProblems(team: Team): Iterable<Problem> {
  const cards = team.units.map(({ card }) => card)
  if (team.faction !== 'zombie-team' && !cards.length) {
    const message = 'Add at least one card; 2 to 4 is usual.'
    yield { ...broken('Character cards', message), source: 'house' }
  }
  for (const key of new Set(cards.map(({ title }) => titleKey(title)))) {
    const copies = cards.filter(({ title }) => titleKey(title) === key)
    const unique = copies.find(({ traits }) => has(effectiveTraits(traits), 'Unique'))
    if (unique && copies.length > 1) {
      yield broken('Unique', `${unique.title.trim()} is taken ${copies.length} times; keep one.`)
    }
  }
  for (const { title, faction } of cards) {
    if (faction === team.faction || [faction, team.faction].every(hasSurvivorRules)) continue
    yield advice('Faction', `${title} is a ${FACTIONS[faction].short} card.`, 'house')
  }
}

/** A miniature has two hands, is female in the Fitness Club, and carries only its own Stuff. */
function* miniatureProblems(team: Team): Iterable<Problem> {
  for (const { miniature, unit } of miniaturesOf(team)) {
    const fault = (rule: string, text: string) =>
      broken(rule, `${miniatureLabel(miniature, unit.card)} ${text}.`, miniature.number)
    const hands = handsProblem(findWeapons(miniature.weapons, team.weapons))
    if (hands) yield fault('Hands', hands)
    if (team.faction === 'fitness-club' && !miniature.female) {
      yield fault('Fitness Club', 'must be female')
    }
    const room = stuffRoom(unit.card)
    if (miniature.stuff.length > room) {
      yield fault('My Stuff', `may carry ${plural(room, 'Survival card')} of its own`)
    }
  }
}

/** A team has five Survival cards, chosen or dealt. */
export function* survivalProblems(team: Pick<Team, 'survival' | 'dealt'>): Iterable<Problem> {
  const { length } = team.survival
  if (length > SURVIVAL_CARDS) {
    yield broken('Survival cards', `A team holds ${SURVIVAL_CARDS}, and this one has ${length}.`)
  } else if (length < SURVIVAL_CARDS && !team.dealt) {
    const missing = SURVIVAL_CARDS - length
    yield broken('Survival cards', `Choose ${missing} more, or have them dealt at the table.`)
  }
}

export const teamProblems = (team: Team): Problem[] => [
  ...cardProblems(team),
  ...miniatureProblems(team),
  ...survivalProblems(team),
]

/** What is wrong with the team that would take the table: these cards, or else all. */
export function fieldingProblems(team: Team, rulings: Rulings, unitIds?: string[]): Problem[] {
  if (!isWipedOut(team, rulings)) return teamProblems(fielded(team, rulings, unitIds))
  return [{ ...broken('Nobody fit', 'None of its miniatures can play.'), source: 'house' }]
}

export const isLegal = (team: Team, rulings: Rulings): boolean =>
  fieldingProblems(team, rulings).every((one) => one.advice)

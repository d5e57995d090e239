import { escapeMarkdown, markdownTable } from '../../../core/markdown'
import { plural } from '../../../core/words'
import { meleeArms, rangedArms, resilienceDice } from '../cards/arms'
import { isSample, profileLine, type Card } from '../cards/card'
import { FACTIONS } from '../cards/factions'
import { effectiveTraits, type Trait } from '../cards/traits'
import { findWeapons, type Weapon } from '../cards/weapons'
import type { Rulings } from '../rulings'
import { miniatureLabel, miniaturesOf, totalsOf, type Team } from './team'

/** "Survivors · 3 cards · 5 miniatures · 6 Grit" */
export function teamLine(team: Team): string {
  const { cards, miniatures, grit } = totalsOf(team)
  const totals = [plural(cards, 'card'), plural(miniatures, 'miniature'), `${grit} Grit`]
  const isPlain = team.faction === 'zombie-team' && !cards
  return [FACTIONS[team.faction].short, ...(isPlain ? ['plain zombies'] : totals)].join(' · ')
}

/** What one miniature rolls. */
export const diceTotals = (card: Card, held: readonly Weapon[], rulings: Rulings) => ({
  shots: card.shooting === null ? [] : rangedArms(card, held),
  melee: meleeArms(card, held, rulings)[0],
  resilience: resilienceDice(card, held, true),
  standing: resilienceDice(card, held, false),
})

/** Just the traits that the team's cards and weapons use, in alphabetical order. */
export function traitsInUse(team: Team, rulings: Rulings): Trait[] {
  const traits = miniaturesOf(team).flatMap(({ unit: { card }, miniature }) => {
    const { shots, melee } = diceTotals(card, findWeapons(miniature.weapons, team.weapons), rulings)
    return [...effectiveTraits(card.traits), ...[...shots, melee].flatMap((arm) => arm.traits)]
  })
  const byLabel = new Map(traits.map((trait) => [trait.label, trait]))
  return [...byLabel.values()].sort((a, b) => a.label.localeCompare(b.label, 'en'))
}

export function teamMarkdown(team: Team): string {
  const rows = miniaturesOf(team).map(({ unit: { card }, miniature }) => [
    miniatureLabel(miniature, card),
    card.title + (isSample(card) ? ' (sample card)' : ''),
    profileLine(card),
    findWeapons(miniature.weapons, team.weapons)
      .map(({ name }) => name)
      .join(', '),
    [...card.traits, ...miniature.stuff.map(({ title }) => `carries ${title}`)].join(', '),
  ])
  const columns = ['Miniature', 'Card', 'Profile', 'Weapons', 'Traits']
  const survival = team.survival.map(({ title }) => title)
  if (team.dealt) survival.push(survival.length ? 'the rest dealt' : 'dealt at the table')
  const lines = [teamLine(team), `Survival cards: ${survival.join(', ') || 'none'}`, team.notes]
  const table = markdownTable({ title: team.name, columns, rows })
  return `${[table, ...lines.filter(Boolean).map(escapeMarkdown)].join('\n\n')}\n`
}

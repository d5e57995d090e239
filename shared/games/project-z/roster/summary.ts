import { escapeMarkdown, markdownTable } from '../../../core/markdown'
import { plural } from '../../../core/words'
import { isSample, profileLine, type Card } from '../data/card'
import { FACTIONS } from '../data/factions'
import { effectiveTraits, levelOf, type Trait } from '../data/traits'
import { findWeapons, type Weapon } from '../data/weapons'
import { veteranCard, type Veteran } from '../hold-out/advances'
import type { Rulings } from '../rulings'
import { countersOf, isOneUse, meleeArms, rangedArms, resilienceDice, type Arm } from './arms'
import { heldSurvival, miniatureLabel, miniaturesOf, totalsOf, type Team } from './team'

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

/** What must be kept count of for one miniature, where a game is played from paper. */
export function talliesOf(card: Card, held: readonly Weapon[], rulings: Rulings) {
  const { shots, melee } = diceTotals(card, held, rulings)
  return {
    wounds: levelOf(effectiveTraits(card.traits), 'Wounds'),
    reloads: [...shots, melee].some((arm) => countersOf(arm) > 0),
    oneUse: shots
      .filter(isOneUse)
      .map((arm) => ({ arm, uses: held.filter(({ id }) => id === arm.weaponId).length })),
  }
}

/** "Rifle: 3 dice at 12″ · Melee: 4 dice · Resists with 2" */
export function diceLine(card: Card, held: readonly Weapon[], rulings: Rulings): string {
  const { shots, melee, resilience, standing } = diceTotals(card, held, rulings)
  const dice = ({ dice }: Arm) => plural(dice.total, 'die', 'dice')
  const braced = standing.total > resilience.total ? ` (${standing.total} if stationary)` : ''
  return [
    ...shots.map((arm) => `${arm.name}: ${dice(arm)} at ${arm.range}″`),
    `Melee: ${dice(melee)}`,
    `Resists with ${resilience.total}${braced}`,
  ].join(' · ')
}

/** Just the traits that the team's cards and weapons use, in alphabetical order. */
export function traitsInUse(
  team: {
    weapons: Weapon[]
    units: { card: Card; miniatures: ({ weapons: string[] } & Veteran)[] }[]
  },
  rulings: Rulings,
): Trait[] {
  const traits = team.units.flatMap(({ card, miniatures }) => {
    const arms = miniatures.flatMap(({ weapons }) => {
      const { shots, melee } = diceTotals(card, findWeapons(weapons, team.weapons), rulings)
      return [...shots, melee]
    })
    const own = miniatures.flatMap((one) => effectiveTraits(veteranCard(card, one).traits))
    return [...own, ...arms.flatMap((arm) => arm.traits)]
  })
  const byLabel = new Map(traits.map((trait) => [trait.label, trait]))
  return [...byLabel.values()].sort((a, b) => a.label.localeCompare(b.label, 'en'))
}

/** A team for a forum post. Its Survival cards are private, so they are only counted. */
export function teamMarkdown(team: Team): string {
  const rows = miniaturesOf(team).map(({ unit: { card }, miniature }) => [
    miniatureLabel(miniature, card),
    card.title + (isSample(card) ? ' (sample card)' : ''),
    profileLine(veteranCard(card, miniature)),
    findWeapons(miniature.weapons, team.weapons)
      .map(({ name }) => name)
      .join(', '),
    veteranCard(card, miniature).traits.join(', '),
  ])
  const columns = ['Miniature', 'Card', 'Profile', 'Weapons', 'Traits']
  const held = heldSurvival(team).length
  const survival = held ? [`${held} in hand`] : []
  if (team.dealt) survival.push(survival.length ? 'the rest dealt' : 'dealt at the table')
  const lines = [teamLine(team), `Survival cards: ${survival.join(', ') || 'none'}`, team.notes]
  const table = markdownTable({ title: team.name, columns, rows })
  return `${[table, ...lines.filter(Boolean).map(escapeMarkdown)].join('\n\n')}\n`
}

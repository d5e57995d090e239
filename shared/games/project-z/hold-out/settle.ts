import type { Problem } from '../../../core/ledger'
import { listed } from '../../../core/words'
import { partsOf, type Aftermath } from '../roster/aftermath'
import type { Books } from '../roster/state'
import { findMiniature, type Miniature, type Team, type Unit } from '../roster/team'
import type { Rulings } from '../rulings'
import { veteranCard } from './advances'
import { experienceOf, suppliesOf } from './earnings'
import { fateOf, type Fate } from './fates'
import { isHoldOut } from './rulings'
import { addScar, Scar, scarThatApplies } from './scars'
import { freeCardsLeft, ownsCard } from './spending'

export interface PlayedGame {
  id: string
  title: string
  rulings: Rulings
  state?: { isOverruled?: true } | null
}

function meetFate(miniature: Miniature, fate: Fate, books: Books): void {
  if (fate === 'dead') books.lost.push(miniature.number)
  miniature.condition = fate === 'dead' || fate === 'resting' ? fate : 'ready'
}

/** Notes the cards that a team fielded, and returns any that it should have paid for. */
function fieldCards(team: Team, books: Books, unitIds: string[], rulings: Rulings): Unit[] {
  const fresh = unitIds.filter((id) => !ownsCard(books, id))
  const unpaid = fresh.slice(freeCardsLeft(books, rulings))
  books.freeCards.push(...fresh)
  return team.units.filter(({ id }) => unpaid.includes(id))
}

/** Applies a Hold Out game's fates, experience and Supplies to a team, and returns any problems. */
export function settleHoldOut(
  team: Team,
  books: Books,
  aftermath: Aftermath,
  game: PlayedGame,
  rulings: Rulings,
): Problem[] {
  const fates: Books['fates'][string] = {}
  books.lost = []
  for (const part of partsOf(aftermath, team.id)) {
    const { miniature, unit } = findMiniature(team, part.number) ?? {}
    const roll = aftermath.rolls[part.id]
    if (!miniature || !unit || miniature.condition === 'dead') continue
    miniature.experience = (miniature.experience ?? 0) + experienceOf(part, rulings).total
    miniature.condition = part.end === 'slain' ? 'awaiting' : 'ready'
    if (part.end !== 'slain' || !roll) continue
    const fate = fateOf(roll, miniature.scars ?? 0, rulings)
    fates[part.number] = fate
    meetFate(miniature, fate, books)
    if (fate !== 'scarred') continue
    const rolled = Scar.options[(aftermath.scarRolls?.[part.id] ?? 1) - 1] ?? 'leg'
    const scar = scarThatApplies(rolled, veteranCard(unit.card, miniature), miniature)
    addScar(miniature, scar)
    if (scar !== 'leg') ((books.scars ??= {})[game.id] ??= {})[part.number] = scar
  }
  books.fates[game.id] = fates
  books.lastGameId = game.id
  books.supplies += suppliesOf(aftermath, team.id, rulings).total
  const unpaid = fieldCards(team, books, aftermath.teams[team.id]?.units ?? [], rulings)
  // Cards had no price if the table waived it, or before the campaign became Hold Out.
  if (!unpaid.length || game.state?.isOverruled || !isHoldOut(game.rulings)) return []
  return [
    {
      id: `${game.id} ${team.id} unpaid ${unpaid.map(({ id }) => id).join(' ')}`,
      text: `${team.name} fielded ${listed(unpaid.map(({ card }) => card.title))} without paying.`,
      entrantId: team.id,
    },
  ]
}

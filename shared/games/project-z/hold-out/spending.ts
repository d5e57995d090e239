import { byId } from '../../../core/by-id'
import type { Problem } from '../../../core/ledger'
import { impossible, stale, type Objection } from '../../../core/outcome'
import { plural } from '../../../core/words'
import { signed } from '../data/card'
import type { RosterCommand } from '../roster/commands'
import type { LedgerEntry } from '../roster/entries'
import type { Books } from '../roster/state'
import {
  CONDITION_NAMES,
  findMiniature,
  miniatureLabel,
  placesOf,
  type Miniature,
  type Team,
} from '../roster/team'
import type { Rulings } from '../rulings'
import { advanceName, advanceChoices, advancesDue } from './advances'
import { cardPrice, recruitPrice, treatmentPrice } from './earnings'
import { addScar, removeScar, SCARS, type Scar } from './scars'

export const suppliesText = (supplies: number): string =>
  plural(supplies, 'Supply', 'Supplies').replace('-', '−')

export const ownsCard = ({ freeCards, boughtCards }: Books, unitId: string): boolean =>
  freeCards.includes(unitId) || boughtCards.includes(unitId)

export const freeCardsLeft = (books: Books, rulings: Rulings): number =>
  Math.max(0, rulings['hold-out-cards'] - books.freeCards.length)

/** The card, and perhaps the miniature, that an entry is about. */
export function subjectOf(team: Team, entry: LedgerEntry) {
  const found = 'number' in entry ? findMiniature(team, entry.number) : undefined
  const unit = 'unitId' in entry ? byId(team.units, entry.unitId) : found?.unit
  const label = found ? miniatureLabel(found.miniature, found.unit.card) : unit?.card.title
  return { unit, miniature: found?.miniature, label: label ?? 'one who has left' }
}

export function priceOf(team: Team, entry: LedgerEntry, rulings: Rulings): number {
  const card = ('card' in entry && entry.card) || subjectOf(team, entry).unit?.card
  if (entry.type === 'supplies') return -entry.by
  if (entry.type === 'treat') return treatmentPrice(rulings)
  if (entry.type === 'recruit' && card) return recruitPrice(card, rulings)
  return entry.type === 'buy-card' && card ? cardPrice(card, rulings) : 0
}

const whichScar = ({ scar }: { scar?: Scar }) =>
  scar ? ` (${SCARS[scar].name.toLowerCase()})` : ''

export function entryText(team: Team, entry: LedgerEntry): string {
  const { label } = subjectOf(team, entry)
  switch (entry.type) {
    case 'condition':
      return `${label} is ${CONDITION_NAMES[entry.condition].toLowerCase()}, by hand`
    case 'advance':
      return `${label} advances: ${advanceName(entry.advance)}`
    case 'recruit':
      return `A recruit takes the place of ${label}`
    case 'treat':
      return `${label} has a scar treated${whichScar(entry)}`
    case 'buy-card':
      return `${label} is paid for`
    case 'adjust':
      return `${label}: ${entry.of} ${signed(entry.by)}${whichScar(entry)}, by hand`
    case 'supplies':
      return `Supplies ${signed(entry.by)}, by hand`
  }
}

/** What an entry needs of its miniature, and does not find. */
function unmetNeed(entry: LedgerEntry, miniature: Miniature, rulings: Rulings) {
  if (entry.type === 'recruit' && miniature.condition !== 'dead') {
    return { now: 'is not dead', then: 'was replaced by a recruit, but had not died' }
  }
  if (entry.type === 'treat' && !miniature.scars) {
    return { now: 'has no scar to treat', then: 'had a scar treated, but had none' }
  }
  if (entry.type !== 'advance' || advancesDue(miniature, rulings)) return null
  const { experience = 0, advances = [] } = miniature
  const name = advanceName(entry.advance)
  const needed = rulings['hold-out-advances'][advances.length]
  return {
    now: `has too little experience for ${name}`,
    then: needed
      ? `took ${name}, which needs ${needed} experience, and had ${experience} at the time`
      : `took ${name}, but had all its advances already`,
  }
}

function faultsOf(team: Team, books: Books, entry: LedgerEntry, rulings: Rulings) {
  const { miniature, label } = subjectOf(team, entry)
  const price = priceOf(team, entry, rulings)
  const need = miniature && unmetNeed(entry, miniature, rulings)
  return { label, price, need, isTooDear: price > 0 && price > books.supplies }
}

const PURCHASES: Partial<Record<LedgerEntry['type'], (label: string) => string>> = {
  recruit: (label) => `on a recruit for ${label}`,
  treat: (label) => `on treating ${label}`,
  'buy-card': (label) => `on ${label}`,
}

/** What was impossible about an entry when it was made, now that an earlier game is corrected. */
export function entryProblems(
  team: Team,
  books: Books,
  entry: LedgerEntry,
  rulings: Rulings,
): Problem<RosterCommand>[] {
  const { label, price, need, isTooDear } = faultsOf(team, books, entry, rulings)
  if (!need && !isTooDear) return []
  const had = books.supplies > 0 ? `only ${books.supplies}` : 'none'
  const bought = PURCHASES[entry.type]?.(label) ?? 'by hand'
  const text = need
    ? `${label} (${team.name}) ${need.then}.${isTooDear ? ` That cost ${suppliesText(price)}, and the team had ${had}.` : ''}`
    : `${team.name} spent ${suppliesText(price)} ${bought}, and had ${had} at the time.`
  return [
    {
      id: [entry.id, need && 'unearned', isTooDear && 'unpaid'].filter(Boolean).join(' '),
      text,
      entrantId: team.id,
      takeBack: { type: 'take-back', teamId: team.id, entryId: entry.id },
    },
  ]
}

export function whyNotSpend(
  team: Team,
  books: Books,
  entry: LedgerEntry,
  rulings: Rulings,
): Objection {
  const { unit, miniature, label } = subjectOf(team, entry)
  if (entry.type !== 'supplies' && !unit) return impossible('That is not in this team.')
  if (entry.type === 'buy-card' && ownsCard(books, entry.unitId)) return stale()
  if (unit && miniature) {
    if (!placesOf(unit).includes(miniature)) return impossible(`${label} has been replaced.`)
    if (entry.type === 'advance' && !advanceChoices(unit.card, miniature).includes(entry.advance)) {
      return impossible(`${label} cannot take ${advanceName(entry.advance)}.`)
    }
    if (miniature.condition === 'dead' && (entry.type === 'advance' || entry.type === 'treat')) {
      return impossible(`${label} is dead.`)
    }
  }
  const { price, need, isTooDear } = faultsOf(team, books, entry, rulings)
  if (need) return impossible(`${label} (${team.name}) ${need.now}.`)
  const cannotPay = `${team.name} has ${suppliesText(books.supplies)}, and cannot pay ${price}`
  return isTooDear ? impossible(`${cannotPay}: ${entryText(team, entry)}.`) : null
}

/** Puts an entry in a team's books, and gives its miniature what it bought. */
export function spend(team: Team, books: Books, entry: LedgerEntry, rulings: Rulings): void {
  const { miniature } = subjectOf(team, entry)
  const cost = priceOf(team, entry, rulings)
  books.supplies -= cost
  books.entries.push({ entry, text: entryText(team, entry), cost, gameId: books.lastGameId })
  if (entry.type === 'buy-card') books.boughtCards.push(entry.unitId)
  if (!miniature) return
  const { advances = [], experience = 0 } = miniature
  if (entry.type === 'advance') miniature.advances = [...new Set([...advances, entry.advance])]
  if (entry.type === 'treat') removeScar(miniature, entry.scar)
  if (entry.type === 'adjust' && entry.of === 'experience') {
    miniature.experience = Math.max(0, experience + entry.by)
  }
  if (entry.type === 'adjust' && entry.of === 'scars') {
    const change = entry.by > 0 ? addScar : removeScar
    for (let left = Math.abs(entry.by); left > 0; left--) change(miniature, entry.scar ?? 'leg')
  }
  if (entry.type === 'condition' && entry.condition === 'dead') books.lost.push(miniature.number)
}

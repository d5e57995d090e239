import { done, impossible, stale, type Objection, type Outcome } from '../../../core/outcome'
import { entryText, subjectOf, whyNotSpend } from '../hold-out/spending'
import type { Rulings } from '../rulings'
import type { LedgerEntry, LedgerEntryOf } from './entries'
import { conditionsOf, holdsOut } from './fielding'
import { keepNumbersApart } from './numbering'
import { newBooks, type Enlisted } from './state'
import { findMiniature, newcomer, numbersOf, showAs, type Team } from './team'

function whyNotSetCondition(
  team: Team,
  entry: LedgerEntryOf<'condition'>,
  rulings: Rulings,
): Objection {
  const found = findMiniature(team, entry.number)
  if (!found) return impossible('That miniature is not in this team.')
  if (found.miniature.condition === entry.condition) return stale()
  return conditionsOf(team, rulings).includes(entry.condition)
    ? null
    : impossible('That does not last between games in this style of campaign.')
}

function whyNotEnter(now: Enlisted, entry: LedgerEntry, rulings: Rulings): Objection {
  const { team, books = newBooks() } = now
  if (entry.type === 'condition') return whyNotSetCondition(team, entry, rulings)
  if (!holdsOut(team, rulings)) return impossible(`${team.name} is not playing Hold Out.`)
  if (books.entries.some((made) => made.entry.id === entry.id)) return stale()
  return whyNotSpend(team, books, entry, rulings)
}

function priced(team: Team, entry: LedgerEntry): LedgerEntry {
  const card = subjectOf(team, entry).unit?.card
  if (!card || (entry.type !== 'recruit' && entry.type !== 'buy-card')) return entry
  return { ...entry, card: { archetype: card.archetype, miniatures: card.miniatures } }
}

/** `stored` is the team as the players made it, and `now` as the ledger has it. */
export function makeEntry(
  stored: Enlisted,
  now: Enlisted,
  asked: LedgerEntry,
  rulings: Rulings,
): Outcome & { entry?: LedgerEntry } {
  const entry = priced(now.team, asked)
  const refusal = whyNotEnter(now, entry, rulings)
  if (refusal) return refusal
  const dead = entry.type === 'recruit' && findMiniature(stored.team, entry.number)
  if (dead) {
    dead.unit.miniatures.push({
      ...newcomer(stored.team, dead.miniature),
      replaces: dead.miniature.number,
    })
  }
  return { ...done(`${now.team.name}: ${entryText(now.team, entry)}`), entry }
}

/**
 * A recruit was the same model as the miniature that it replaced, so that miniature takes over the
 * recruit's games, advances and scars.
 */
function dismissRecruit(team: Team, replacedNumber: number): void {
  const found = findMiniature(team, replacedNumber)
  if (!found) return
  const { unit, miniature } = found
  const recruit = unit.miniatures.find(({ replaces }) => replaces === miniature.number)
  if (!recruit) return
  miniature.playedAs = [...(miniature.playedAs ?? []), ...numbersOf(recruit)]
  if (recruit.shown) showAs(miniature, recruit.shown)
  const next = unit.miniatures.find(({ replaces }) => replaces === recruit.number)
  if (next) next.replaces = miniature.number
  unit.miniatures.splice(unit.miniatures.indexOf(recruit), 1)
  keepNumbersApart(team)
}

/** Strikes an entry out, however long ago it was made. A recruit leaves with it. */
export function takeBack(stored: Enlisted, now: Enlisted, entryId: string): Outcome {
  const made = now.books?.entries.find(({ entry }) => entry.id === entryId)
  if (!made) return stale()
  const { entry, text } = made
  if (entry.type === 'recruit') dismissRecruit(stored.team, entry.number)
  stored.takenBack ??= []
  stored.takenBack.push(entryId)
  return done(`${now.team.name}, taken back: ${text}`)
}

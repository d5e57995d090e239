import { compareKeys } from '../core/history-key'
import { gameOf } from '../games/list'
import { entryAt, type Past } from '../journal/contents'
import type { JournalEntry } from '../journal/entry'
import { matchesOf, matchOf, sidesOf, storedMatches, type Campaign } from './campaign'
import { CopyJoined } from './joining/fork'
import { isOpen } from './ledger/ledger'
import { mergesIn } from './merges'
import { hasMergedRivals } from './season/player-rules'
import { viewOf } from './view'

// Each match, each player's sheet and the campaign have an undo of their own, so one of them could
// take away what another depends on. Every action, undo and redo is checked against this one list.

interface Change {
  past: Past<Campaign>
  before: Campaign
  after: Campaign
  entry: JournalEntry
}

/** Gives the end of a sentence that begins "That cannot be undone: ", or null if all is well. */
type Invariant = (change: Change) => string | null

const touches = ({ patches }: JournalEntry, part: keyof Campaign) =>
  patches.some(({ path }) => path[0] === part)

/** An older save may break an invariant already, and must still be playable, so only a new fault counts. */
function firstNew(
  { before, after }: Change,
  faultsIn: (campaign: Campaign) => Map<string, string>,
) {
  const faults = [...faultsIn(after)]
  const old = faults.length ? faultsIn(before) : null
  return faults.find(([key]) => !old?.has(key))?.[1] ?? null
}

const noPlayIsUnstarted: Invariant = ({ past, before, after, entry: { match } }) => {
  if (match === null || Object.hasOwn(after.matches, match)) return null
  if (past.contents.history.target('undo', { match }) === null) return null
  return `more has happened in ${before.matches[match]?.title} since. Undo that in its tracker or report, or remove it.`
}

const noPlayerIsMissing: Invariant = (change) =>
  firstNew(change, (campaign) => {
    const { entry, before } = change
    const matches = touches(entry, 'players')
      ? matchesOf(campaign)
      : [matchOf(campaign, entry.match) ?? []].flat()
    const faults = new Map<string, string>()
    for (const match of matches) {
      for (const { playerId } of sidesOf(campaign, match)) {
        if (!playerId || campaign.players[playerId]?.removed === false) continue
        const name = before.players[playerId]?.name ?? 'a player'
        faults.set(`${match.id} ${playerId}`, `${match.title} needs ${name} in the campaign.`)
      }
    }
    return faults
  })

const nobodyPlaysThemselves: Invariant = (change) =>
  firstNew(change, (campaign) => {
    const { entry } = change
    const matches = mergesIn(campaign) ? Object.values(campaign.matches) : []
    const faulty = matches
      .filter(({ id }) => id === entry.match || touches(entry, 'players'))
      .filter((match) => hasMergedRivals(campaign, match))
    return new Map(
      faulty.map(({ id, title }) => [id, `a merged player would be in ${title} twice.`]),
    )
  })

const nobodyIsInTwoOpenMatches: Invariant = (change) =>
  firstNew(change, (campaign) => {
    const { ledger } = gameOf(campaign)
    const faults = new Map<string, string>()
    if (!ledger?.countsWhileOpen) return faults
    const titles = new Map<string, string>()
    for (const { id: matchId, title, state } of storedMatches(campaign, isOpen)) {
      for (const { id, name } of ledger.cast(state).flat()) {
        const other = titles.get(id)
        if (other === undefined) titles.set(id, title)
        else {
          const advice = 'Finish or abandon one of them first.'
          faults.set(
            `${matchId} ${id}`,
            `${name} would be on both ${other} and ${title}. ${advice}`,
          )
        }
      }
    }
    return faults
  })

/** A match that is finished anew goes to the end of the ledger, after those that were built on it. */
const noMatchLosesItsPlace: Invariant = ({ before, after, entry: { match: id } }) => {
  const match = id === null ? undefined : before.matches[id]
  const place = match?.historyKey ?? null
  if (!match || place === null || after.matches[match.id]?.historyKey !== null) return null
  const { ledger, words } = gameOf(before)
  const lines = [...storedMatches(before), ...before.entries]
  const isBuiltOn = lines.some(({ historyKey }) => historyKey && compareKeys(historyKey, place) > 0)
  if (!ledger || !isBuiltOn) return null
  return `${match.title} would lose its place, and later ${words.matches} or changes build on it. Use Reopen in its report, which keeps its place.`
}

/** Removing someone from the roster is allowed, and so is redoing that. Only an undo is checked. */
const noCharacterIsMissing: Invariant = ({ before, after, entry }) => {
  const game = gameOf(before)
  const { ledger } = game
  const isRosterChanged = touches(entry, 'roster') || touches(entry, 'entries')
  if (!ledger || entry.kind !== 'undo' || !isRosterChanged) return null
  const charactersOf = (campaign: Campaign) =>
    game.entrants(viewOf(campaign)).flatMap(({ characters }) => characters)
  const kept = new Set(charactersOf(after).map(({ id }) => id))
  const going = charactersOf(before).filter(({ id }) => !kept.has(id))
  for (const { title, state, aftermath } of going.length ? matchesOf(after) : []) {
    const cast = state === null ? [] : ledger.cast(state).flat()
    const casualties = aftermath === null ? [] : ledger.casualties(aftermath)
    const named = [...cast.map(({ id }) => id), ...casualties]
    const needed = going.find(({ id }) => named.includes(id))
    if (needed) return `${needed.name} took part in ${title}.`
  }
  return null
}

/** The lines of a join depend on each other, and its closing line keeps Undo from reaching them. */
const noJoinIsUndone: Invariant = ({ past, entry: { kind, target } }) =>
  kind === 'undo' && target && CopyJoined.safeParse(entryAt(past.contents, target).command).success
    ? 'another copy was brought in here. The campaign as it was before is in its Backups.'
    : null

const INVARIANTS = [
  noJoinIsUndone,
  noPlayIsUnstarted,
  noPlayerIsMissing,
  nobodyPlaysThemselves,
  nobodyIsInTwoOpenMatches,
  noMatchLosesItsPlace,
  noCharacterIsMissing,
]

/** What two copies, each sound by itself, have broken between them. It is told, and not refused. */
export function faultsAfterJoin(past: Past<Campaign>, after: Campaign, closing: JournalEntry) {
  const entry: JournalEntry = { ...closing, patches: [{ op: 'replace', path: ['players'] }] }
  const change = { past, before: past.contents.state, after, entry }
  return [nobodyPlaysThemselves, nobodyIsInTwoOpenMatches].flatMap((one) => one(change) ?? [])
}

export function brokenInvariant(past: Past<Campaign>, after: Campaign, entry: JournalEntry) {
  const change = { past, before: past.contents.state, after, entry }
  for (const invariant of INVARIANTS) {
    const reason = invariant(change)
    if (reason) return reason
  }
  return null
}

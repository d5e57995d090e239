import { isEqual } from '../../core/is-equal'
import { plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { toolsOf } from '../../games/tools'
import { actionsOf } from '../../journal/log'
import type { Campaign } from '../campaign'
import { headline } from '../headline'
import { matchBefore } from '../ledger/history'
import type { Branch, Change } from './fork'
import { entriesAdded, matchPlayedIn, playingOf } from './playing'
import type { Ask } from './questions'

// What the two copies have done that cannot both count. It is settled before any line is written.

export interface Copy extends Branch {
  /** Its changes that the other copy lacks. */
  news: Change[]
}

/** Two sets of changes, of which one is kept. */
export interface Rivalry {
  ours: Change[]
  theirs: Change[]
  isOursKept: boolean
  /** The match that was played twice, if that is what it is about. */
  matchId?: string
}

function progressOf({ journal }: Copy, matchId: string) {
  const match = journal.state.matches[matchId]
  const actions = actionsOf(journal, matchId)
  if (!match || match.removed) return { rank: [0], label: 'removed' }
  const stage = { abandoned: 1, playing: 2, finished: 3 }[match.status]
  const latest = Math.max(...actions.map(({ at }) => Number(at.replace(/\D/g, '').slice(2))))
  const label =
    match.status === 'finished' && match.result
      ? headline(journal.state, match.result)
      : `${match.status === 'playing' ? 'in play' : 'abandoned'} after ${plural(actions.length, 'action')}`
  return { rank: [stage, actions.length, latest], label }
}

/** A copy's playing of a match, with the purchases and advances that followed from it. */
function playingIn({ news }: Copy, matchId: string): Change[] {
  const playing = news.filter((change) => matchPlayedIn(change) === matchId)
  const first = playing[0]?.seq ?? Infinity
  const follows = ({ before, after, seq }: Change) =>
    seq > first &&
    before.matches[matchId]?.status === 'finished' &&
    entriesAdded(before, after).some(({ historyKey, entry }) => {
      const entrantId = gameOf(after).ledger?.entrantOf(entry) ?? ''
      return matchBefore(after, historyKey, entrantId)?.id === matchId
    })
  return news.filter((change) => playing.includes(change) || follows(change))
}

export function doublePlayings(ours: Copy, theirs: Copy, ask: Ask): Rivalry[] {
  const playedHere = new Set([
    ...ours.news.map(matchPlayedIn),
    ...ours.older.map((one) => one.match),
  ])
  const ids = [...new Set(theirs.news.flatMap((change) => matchPlayedIn(change) ?? []))]
  return ids
    .filter((id) => playedHere.has(id))
    .map((matchId) => {
      const [here, there] = [ours, theirs].map(({ journal }) => journal.state.matches[matchId])
      const rivals = { matchId, ours: playingIn(ours, matchId), theirs: playingIn(theirs, matchId) }
      // The same roll or correction that was typed in on both laptops is no question.
      if (isEqual(playingOf(here), playingOf(there))) {
        const isPlaying = (change: Change) => matchPlayedIn(change) === matchId
        return { ours: [], theirs: rivals.theirs.filter(isPlaying), isOursKept: true }
      }
      const our = progressOf(ours, matchId)
      const their = progressOf(theirs, matchId)
      const lead = their.rank.map((part, index) => part - (our.rank[index] ?? 0)).find(Boolean) ?? 0
      const chosen = ask({
        id: `playing ${matchId}`,
        text: `${(here ?? there)?.title} was played on in both copies. Which counts? The other stays in the Log.`,
        choices: [
          { id: 'ours', label: `This copy’s: ${our.label}` },
          { id: 'theirs', label: `The other’s: ${their.label}` },
        ],
        chosen: lead > 0 ? 'theirs' : 'ours',
      })
      return { ...rivals, isOursKept: chosen === 'ours' }
    })
}

function claimsIn(changes: Change[], campaign: Campaign) {
  const claimOf = toolsOf(gameOf(campaign)).joining?.claimOf
  return changes.flatMap((change) =>
    entriesAdded(change.before, change.after).flatMap(({ entry }) => {
      const claim = claimOf?.(entry, campaign.roster)
      return claim ? { ...claim, change } : []
    }),
  )
}

/** What can be bought or chosen only once, and was in both copies. */
export function doubleClaims(ours: Change[], theirs: Change[], campaign: Campaign, ask: Ask) {
  const made = claimsIn(ours, campaign)
  return claimsIn(theirs, campaign).flatMap(({ id, question, change }): Rivalry[] => {
    const [rival] = made.filter((one) => one.id === id)
    if (!rival) return []
    made.splice(made.indexOf(rival), 1)
    const choices = [
      { id: 'ours' as const, label: 'Keep this copy’s' },
      { id: 'theirs' as const, label: 'Keep the other’s' },
    ]
    const chosen = question ? ask({ id, text: question, choices, chosen: 'ours' }) : 'ours'
    return [{ ours: [rival.change], theirs: [change], isOursKept: chosen === 'ours' }]
  })
}

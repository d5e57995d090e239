import { produce } from 'immer'
import { byId } from '../../core/by-id'
import type { Entrant } from '../../core/ledger'
import type { Outcome } from '../../core/outcome'
import { listed, ordinal, plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { finishedMatches, isBeforeTheLedger, type Campaign } from '../campaign'
import { CAMPAIGN_JOURNAL } from '../campaign-journal'
import type { CampaignCommand } from '../commands'
import { problemsOf } from '../ledger/problems'
import { progressOf } from '../season/progress'
import { standings } from '../season/standings'
import { viewOf } from '../view'

/** A co-operative game has no points or places, so only changes of score are listed. */
function inScores(before: Campaign, after: Campaign): string[] {
  const { words } = gameOf(after)
  const old = standings(before)
  return standings(after).flatMap(({ playerId, name, score }) => {
    const was = old.find((row) => row.playerId === playerId)?.score ?? score
    return was === score ? [] : [`${words.score} for ${name}: ${score} (was: ${was}).`]
  })
}

function inStandings(before: Campaign, after: Campaign): string[] {
  const old = standings(before)
  const now = standings(after)
  // Changes of place are left out when no result counts, because then everyone is level.
  const hasPlaces = [old, now].every((table) => table.some(({ played }) => played))
  return now.flatMap(({ playerId, name, points, place }) => {
    const was = old.find((row) => row.playerId === playerId)
    if (!was) return []
    const changes = [
      was.points !== points && `from ${was.points} to ${plural(points, 'point')}`,
      hasPlaces && was.place !== place && `from ${ordinal(was.place)} to ${ordinal(place)}`,
    ].filter((change) => change !== false)
    return changes.length ? [`${name} goes ${changes.join(', and ')}.`] : []
  })
}

function inEntrant(was: Entrant, { name, status, characters }: Entrant): string[] {
  const wasLost = (id: string) => was.characters.some((one) => one.id === id && one.isLost)
  const namesOf = (isNowLost: boolean) =>
    listed(
      characters
        .filter(({ id, isLost }) => isLost === isNowLost && wasLost(id) !== isLost)
        .map((one) => one.name),
    )
  const lost = namesOf(true)
  const back = namesOf(false)
  if (characters.length > 1 && (lost || back)) {
    return [
      `${name} ${listed([lost && `loses ${lost}`, back && `gets back ${back}`].filter(Boolean))}.`,
    ]
  }
  return was.status === status ? [] : [`${name}: ${status} (was: ${was.status}).`]
}

function inRoster(before: Campaign, after: Campaign): string[] {
  const game = gameOf(before)
  const old = game.entrants(viewOf(before))
  return game.entrants(viewOf(after)).flatMap((entrant) => {
    const was = byId(old, entrant.id)
    return was ? inEntrant(was, entrant) : []
  })
}

/** Says where a match goes when a new date moves it past others. */
function inOrder(before: Campaign, after: Campaign): string[] {
  const now = finishedMatches(after)
  const at = now.findIndex(
    ({ id, startedAt }) => startedAt !== (before.matches[id]?.startedAt ?? startedAt),
  )
  const moved = now[at]
  if (!moved || finishedMatches(before)[at]?.id === moved.id) return []
  const previous = now[at - 1]
  return [`${moved.title} now comes ${previous ? `after ${previous.title}` : 'first'}.`]
}

function inProblems(before: Campaign, after: Campaign): string[] {
  const known = problemsOf(before)
  return problemsOf(after)
    .filter(({ id, stands }) => !stands && !byId(known, id))
    .map(({ when, text }) => `${when}: ${text}`)
}

function inLength(before: Campaign, after: Campaign): string[] {
  const { hasRunItsLength } = progressOf(after)
  if (hasRunItsLength === progressOf(before).hasRunItsLength) return []
  return [
    hasRunItsLength ? 'Nothing is left to play.' : 'The campaign has something left to play again.',
  ]
}

/** What a command would do, and what would follow from it, as sentences. Nothing is changed. */
export function consequencesOf(
  campaign: Campaign,
  command: CampaignCommand,
  at: string,
): { outcome: Outcome; changes: string[] } {
  let outcome!: Outcome
  const after = produce(campaign, (draft) => {
    outcome = CAMPAIGN_JOURNAL.apply(draft, structuredClone(command), {
      at,
      seq: Number.MAX_SAFE_INTEGER,
    })
  })
  if (!outcome.ok) return { outcome, changes: [] }
  const { ledger, words, isCooperative } = gameOf(campaign)
  const lists = [isCooperative ? inScores : inStandings, inOrder, inRoster, inProblems, inLength]
  const changes = lists.flatMap((list) => list(campaign, after))
  const match = 'matchId' in command ? campaign.matches[command.matchId] : undefined
  if (ledger && match && isBeforeTheLedger(match)) {
    changes.push(
      `This ${words.match} was finished in an earlier Safehouse, so only the standings and careers follow. The ${words.roster} stay as they are.`,
    )
  }
  return { outcome, changes }
}

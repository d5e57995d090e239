import { capitalised, listed } from '../../core/words'
import { gameOf } from '../../games/list'
import { finishedMatches, matchesInPlay, planOf, type Campaign } from '../campaign'
import { playerName } from '../headline'
import { currentRound, hasResult, isEmpty, roundsOf, roundWordOf, stillToPlay } from './rounds'

export interface Progress {
  /** What the campaign's length counts: "Round", "Night", "Scenario", "Match" or "Journey". */
  unit: string
  /** How many of those are behind the group. */
  played: number
  /** Null for an open campaign. */
  of: number | null
  /** The last round is settled and nothing is open, so the group is offered the end. */
  hasRunItsLength: boolean
}

/** The story's scenarios that are still to be played, the current round's first. */
export function storyToCome(campaign: Campaign): string[] {
  const { story } = gameOf(campaign)
  if (!story || campaign.length.type !== 'story') return []
  const played = new Set([
    ...finishedMatches(campaign).map((match) => story.scenarioOf(match)),
    ...roundsOf(campaign).flatMap((round) => (hasResult(round) ? round.scenarioId : [])),
  ])
  const dueId = currentRound(campaign)?.scenarioId
  const due = story.scenarioIds.filter((id) => id === dueId)
  return [...new Set([...due, ...story.scenarioIds.filter((id) => !played.has(id))])]
}

function roundsBehind(campaign: Campaign): number {
  const rounds = roundsOf(campaign).filter((round) => !isEmpty(round))
  const current = currentRound(campaign)
  return current ? rounds.indexOf(current) : rounds.length
}

function counted(campaign: Campaign): Omit<Progress, 'hasRunItsLength'> {
  const { length } = campaign
  const game = gameOf(campaign)
  if (length.type === 'story' && game.story) {
    const of = game.story.scenarioIds.length
    return { unit: 'Scenario', played: of - storyToCome(campaign).length, of }
  }
  if (length.type === 'nights')
    return { unit: 'Night', played: roundsBehind(campaign), of: length.nights }
  const of = length.type === 'rounds' ? length.rounds : null
  if (roundWordOf(game) === 'round') return { unit: 'Round', played: roundsBehind(campaign), of }
  return { unit: capitalised(game.words.match), played: finishedMatches(campaign).length, of }
}

export function progressOf(campaign: Campaign): Progress {
  const count = counted(campaign)
  const isAtTheEnd = count.of !== null && count.played >= count.of
  const isAnythingOpen = () => matchesInPlay(campaign).length > 0 || planOf(campaign).length > 0
  return { ...count, hasRunItsLength: isAtTheEnd && !isAnythingOpen() }
}

/** What ending the campaign now would leave unplayed, as sentences. */
export function stillOpen(campaign: Campaign): string[] {
  const { unit, played, of } = progressOf(campaign)
  const { match } = gameOf(campaign).words
  const names = (ids: string[]) => listed(ids.map((playerId) => playerName(campaign, { playerId })))
  const round = currentRound(campaign)
  const waiting = round ? stillToPlay(campaign, round) : []
  const lines = [
    ...matchesInPlay(campaign).map(({ title }) => `${title} is still in play.`),
    ...planOf(campaign).map(({ playerIds }) =>
      playerIds.length
        ? `The ${match} of ${names(playerIds)} has not been played.`
        : `A planned ${match} has not been played.`,
    ),
    waiting.length > 1 && `${names(waiting)} have not played in ${round?.name}.`,
    of !== null && played < of && `The campaign is only at ${unit} ${played + 1} of ${of}.`,
  ]
  return lines.filter((line) => line !== false)
}

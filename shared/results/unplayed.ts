import { adjustmentsOf, type Campaign } from '../campaign/campaign'
import type { CommandOf } from '../campaign/commands'
import { FROM_A_SHEET } from '../campaign/ledger/imported'
import { roundsOf, seatedIn } from '../campaign/season/rounds'
import { gameOf } from '../games/list'
import { nameKey } from './cells'
import type { Item } from './read'
import { Tally } from './repeats'
import type { RoundFinder } from './rounds'
import type { Seated } from './sides'

// Byes, walkovers, bonuses and penalties: what counts in the table, and is no game.

type Command = CommandOf<'import-results'>
export type SeatedItem = Omit<Item, 'entries'> & { entries: Seated[] }

function whyNot({ kind, round, entries }: SeatedItem, campaign: Campaign): string | null {
  const { name, seats, isCooperative } = gameOf(campaign)
  const what = kind === 'adjustment' ? 'bonus or penalty' : kind
  if (kind === 'adjustment' ? isCooperative : !seats.paired) return `${name} has no ${what}.`
  if (entries.some(({ playerId }) => !playerId)) return `A guest cannot have a ${what}.`
  if (kind === 'adjustment') {
    return entries[0]?.adjustment ? null : 'A bonus or penalty needs its points under Adjustment.'
  }
  if (!round) return `A ${what} needs its round, in a column headed Round.`
  const winners = entries.filter(({ mark }) => mark === 'walkover')
  return kind === 'bye' || winners.length === 1
    ? null
    : 'A walkover needs one player marked Walkover, and their opponent marked Forfeit.'
}

/** Adds those that the campaign lacks to a command that has its games. Gives the cause, if one cannot be. */
export function addUnplayed(
  command: Command,
  items: SeatedItem[],
  campaign: Campaign,
  finder: RoundFinder,
  newId: () => string,
): string | null {
  const rounds = roundsOf(campaign)
  const here = new Tally([
    ...adjustmentsOf(campaign).map((one) => `${one.playerId} ${one.points} ${nameKey(one.reason)}`),
    ...rounds.flatMap(({ id, fixtures }) =>
      fixtures.flatMap(({ settlement }) =>
        settlement?.type === 'walkover' ? `${id} ${settlement.winnerId}` : [],
      ),
    ),
  ])
  for (const item of items) {
    const cause = whyNot(item, campaign)
    if (cause) return `${item.where}: ${cause}`
    const first = item.entries.find(({ mark }) => mark !== 'forfeit') as Seated
    const playerId = first.playerId ?? ''
    if (first.adjustment) {
      const { points, reason } = first.adjustment
      if (here.take(`${playerId} ${points} ${nameKey(reason)}`)) continue
      command.adjustments.push({ id: FROM_A_SHEET + newId(), playerId, points, reason })
      continue
    }
    const roundId = finder.numbered(item.round ?? 1)
    if (item.kind === 'walkover') {
      if (here.take(`${roundId} ${playerId}`)) continue
      const playerIds = item.entries.flatMap((one) => one.playerId ?? [])
      const id = finder.takeFixture(playerIds, roundId)?.id ?? newId()
      command.walkovers.push({ id, roundId, playerIds, winnerId: playerId })
      continue
    }
    const round = rounds.find(({ id }) => id === roundId)
    const taken = round?.byeId ?? command.byes.find((one) => one.roundId === roundId)?.playerId
    if (taken === playerId) continue
    if (taken) return `${item.where}: Round ${item.round} has a bye already, and can have only one.`
    const hasGame = command.matches.some(
      (match) =>
        match.roundId === roundId && match.result.sides.some((side) => side.playerId === playerId),
    )
    if (hasGame || (round && seatedIn(campaign, round).has(playerId))) {
      return `${item.where}: ${first.name} has both a bye and a game in Round ${item.round}.`
    }
    command.byes.push({ roundId, playerId })
  }
  return null
}

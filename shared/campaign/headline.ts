import { byId } from '../core/by-id'
import type { Result, Side } from '../core/result'
import { listed, ordinal } from '../core/words'
import { gameOf } from '../games/list'
import { playersOf, type Campaign } from './campaign'
import { playerIdOf } from './merges'

type Named = Pick<Campaign, 'players' | 'game'>

export function playerName(campaign: Named, side: Pick<Side, 'playerId' | 'guest'>): string {
  const player = byId(playersOf(campaign), side.playerId && playerIdOf(campaign, side.playerId))
  return player?.name ?? side.guest ?? ''
}

export const sideName = (campaign: Named, side: Side): string =>
  playerName(campaign, side) || side.label || 'A guest'

/** "Won", "Lost" or a fate. Among more than two rivals, all but the first have a place instead. */
export function outcomeOf(campaign: Named, side: Side, { sides }: Result): string {
  const { words, isCooperative } = gameOf(campaign)
  if (side.isUnranked) return 'Not ranked'
  const rivals = sides.filter(({ isUnranked }) => !isUnranked)
  const isPlaced = !isCooperative && rivals.length > 2 && side.place > 1
  return isPlaced ? ordinal(side.place) : words.verdicts[side.verdict]
}

/** Each outcome with those who had it, the best first. */
function byOutcome(campaign: Named, result: Result): [string, Side[]][] {
  const groups = new Map<string, Side[]>()
  for (const side of result.sides.toSorted((a, b) => a.place - b.place)) {
    const outcome = outcomeOf(campaign, side, result)
    groups.set(outcome, [...(groups.get(outcome) ?? []), side])
  }
  return [...groups]
}

function told(campaign: Named, [outcome, sides]: [string, Side[]]): string {
  const names = gameOf(campaign).isCooperative
    ? sides.map((side) => side.label || sideName(campaign, side))
    : sides.map((side) => `${sideName(campaign, side)} (${side.score})`)
  return `${outcome}: ${listed(names)}`
}

/** "Won: Ann (7). Lost: Bo (3)", or in a co-operative game "Rescued: Ada and Bram". */
export const headline = (campaign: Named, result: Result): string =>
  byOutcome(campaign, result)
    .map((group) => told(campaign, group))
    .join('. ')

/**
 * The start of the headline: "Won: Ann (7)". Where several names would take more than `room`
 * letters they are counted instead: "Drew: 5 of 6 players".
 */
export function winners(campaign: Named, { sides }: Result, room = Infinity): string {
  const ranked = sides.filter(({ isUnranked }) => !isUnranked)
  const counted = ranked.length ? ranked : sides
  const [best] = byOutcome(campaign, { sides: counted })
  if (!best) return ''
  const [outcome, { length }] = best
  const named = told(campaign, best)
  if (length === 1 || named.length <= room) return named
  if (!gameOf(campaign).isCooperative) return `${outcome}: ${length} of ${counted.length} players`
  return `${outcome}: ${length === counted.length ? 'everyone' : `${length} of the group`}`
}

import { byId } from '../../../core/by-id'
import type { CampaignView, Player } from '../../../core/game'
import { MAX_SEATS } from '../info'
import { turnOrder } from '../match/rules/turn-order'
import type { Options } from '../match/start'
import type { Adrenaline } from '../types'

type League = CampaignView<Adrenaline>

/** The players at the table, clockwise. */
export function lineUp({ players, roster }: Pick<League, 'players' | 'roster'>): Player[] {
  const ids = new Set([...roster.seating, ...players.map(({ id }) => id)])
  return [...ids]
    .flatMap((id) => byId(players, id) ?? [])
    .filter(({ id, active }) => active && !roster.sittingOut.includes(id))
    .slice(0, MAX_SEATS)
}

/** The start passes to the next player each match, including those played without the app. */
export function nextStarter(league: League, seating: readonly string[]): string | undefined {
  const played = league.matches.filter(({ status }) => status !== 'abandoned')
  const lastTracked = played.findLastIndex(({ state }) => state)
  const order = played[lastTracked]?.state?.fighters.map(({ playerId }) => playerId) ?? []
  const passes = played.length - 1 - lastTracked
  // If the last starter has left the table, the start goes to whoever followed them.
  const from = order.find((id) => id && seating.includes(id))
  const first = from ? seating.indexOf(from) + (from === order[0] ? 1 : 0) : 0
  return seating[(first + passes) % seating.length]
}

/** The seated players in turn order: from the one chosen, or else from the one whose start is due. */
export function playingOrder(league: League, seated: Player[], chosenId: string | null): Player[] {
  const dueId = nextStarter(
    league,
    seated.map(({ id }) => id),
  )
  const starter = byId(seated, chosenId) ?? byId(seated, dueId)
  return starter ? turnOrder(seated, starter) : []
}

/** The options of the last match, which the next one starts from. */
export function usualOptions({ matches }: League): Options {
  const last = matches.findLast(({ state }) => state)?.state
  const {
    dlc = true,
    skulls = 8,
    ending = 'frenzy',
    tracking = 'hits',
    tracksGear = false,
  } = last ?? {}
  return { dlc, skulls, ending, tracking, tracksGear }
}

/** Which of these players are in an unfinished match. */
export function stillPlaying({ matches }: League, players: Player[]): Player[] {
  const busy = matches.flatMap(
    ({ status, state }) => (status === 'playing' && state?.fighters) || [],
  )
  return players.filter(({ id }) => busy.some(({ playerId }) => playerId === id))
}

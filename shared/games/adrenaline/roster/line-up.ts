import type { CampaignView, Player } from '../../../core/game'
import { MAX_SEATS } from '../info'
import { turnOrder } from './character-draft'
import type { Options } from '../match/start'
import type { Adrenaline } from '../types'

type League = CampaignView<Adrenaline>

/** Clockwise round the table. */
export function lineUp({ players, roster }: Pick<League, 'players' | 'roster'>): Player[] {
  const ids = new Set([...roster.seating, ...players.map(({ id }) => id)])
  return [...ids]
    .flatMap((id) => players.find((player) => player.id === id && player.active) ?? [])
    .filter(({ id }) => !roster.sittingOut.includes(id))
    .slice(0, MAX_SEATS)
}

/** The start passes to the next player each match, including those played without the app. */
export function nextStarter(league: League, seating: readonly string[]): string | undefined {
  const played = league.matches.filter(({ status }) => status !== 'abandoned')
  const lastTracked = played.findLastIndex(({ state }) => state)
  const order = played[lastTracked]?.state?.fighters.map(({ playerId }) => playerId) ?? []
  const passes = played.length - 1 - lastTracked
  // If the last starter has left the table, the start goes to whoever followed them.
  const from = order.find((id) => seating.includes(id))
  const first = from ? seating.indexOf(from) + (from === order[0] ? 1 : 0) : 0
  return seating[(first + passes) % seating.length]
}

/** The seated players in turn order: from the one chosen, or else from the one whose start is due. */
export function playingOrder(league: League, seated: Player[], chosenId: string | null): Player[] {
  const dueId = nextStarter(
    league,
    seated.map(({ id }) => id),
  )
  const starter = seated.find(({ id }) => id === chosenId) ?? seated.find(({ id }) => id === dueId)
  return starter ? turnOrder(seated, starter) : []
}

/** As the last match was played. */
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

/** Those of these players who are in a match that is not finished. */
export function stillPlaying({ matches }: League, players: Player[]): Player[] {
  const busy = matches.flatMap(
    ({ status, state }) => (status === 'playing' && state?.fighters) || [],
  )
  return players.filter(({ id }) => busy.some(({ playerId }) => playerId === id))
}

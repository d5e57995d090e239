import { z } from 'zod'
import { Id } from '../../core/fields'
import type { CampaignView, Player } from '../../core/game'
import { done, impossible, type Outcome } from '../../core/outcome'
import { listed } from '../../core/words'
import { MOST_SEATS } from './board'
import type { Options } from './start'
import { LEAST_SEATS } from './state'
import type { Adrenaline } from './types'

type League = CampaignView<Adrenaline>
const Ids = z.array(Id).max(200)

/** Players in neither list sit down after the others, so a newcomer needs no seating. */
export const Roster = z.strictObject({ seating: Ids, sittingOut: Ids })
export type Roster = z.infer<typeof Roster>
export const RosterCommand = Roster.extend({ type: z.literal('seat') })
export type RosterCommand = z.infer<typeof RosterCommand>

/** Clockwise round the table. */
export function lineUp({ players, roster }: Pick<League, 'players' | 'roster'>): Player[] {
  const ids = new Set([...roster.seating, ...players.map(({ id }) => id)])
  return [...ids]
    .flatMap((id) => players.find((player) => player.id === id && player.active) ?? [])
    .filter(({ id }) => !roster.sittingOut.includes(id))
    .slice(0, MOST_SEATS)
}

export function seatPlayers(
  roster: Roster,
  { seating, sittingOut }: RosterCommand,
  league: League,
): Outcome {
  if (
    [...seating, ...sittingOut].some((id) => !league.players.some((player) => player.id === id))
  ) {
    return impossible('That player is not in this league.')
  }
  Object.assign(roster, { seating, sittingOut })
  const names = lineUp({ ...league, roster: { seating, sittingOut } }).map(({ name }) => name)
  return done(`The line-up is ${listed(names) || 'empty'}`)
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

/** As the last match was played. */
export function usualOptions({ matches }: League): Options {
  const last = matches.findLast(({ state }) => state)?.state
  const { dlc = true, skulls = 8, ending = 'frenzy', tracking = 'hits' } = last ?? {}
  return { dlc, skulls, ending, tracking }
}

export function between(league: League): { carriedOver: string[]; next: string } {
  const players = lineUp(league)
  const starterId = nextStarter(
    league,
    players.map(({ id }) => id),
  )
  const starter = players.find(({ id }) => id === starterId)?.name
  const earned = league.matches
    .findLast(({ result }) => result)
    ?.result?.sides.toSorted((a, b) => a.place - b.place)
    .flatMap(({ playerId, place }) => {
      const player = league.players.find(({ id }) => id === playerId)
      return player ? `${player.name} ${league.rulings['league-points'][place - 1] ?? 0}` : []
    })
  return {
    carriedOver: earned?.length ? [`League points (house): ${listed(earned)}.`] : [],
    next:
      players.length < LEAST_SEATS
        ? 'A match takes 3 to 6 players. Add them as you set up.'
        : `Match ${league.matches.length + 1}, with ${listed(players.map(({ name }) => name))}. ${starter} starts.`,
  }
}

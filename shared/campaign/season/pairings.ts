import blossom from 'edmonds-blossom'
import { total } from '../../core/total'
import { gameOf } from '../../games/list'
import { readMatch, type Campaign } from '../campaign'
import { isEmpty, playersIn, roundsOf } from './rounds'
import { standings } from './standings'

/** Who sits where tonight. It is a proposal until it is planned. */
export interface Seating {
  tables: string[][]
  /** With an odd number of players in a game that is played in pairs, the one who has no game. */
  byeId: string | null
}

/** The players of each game that is in play, has counted, or is planned and not called off. */
const tablesSoFar = (campaign: Campaign): string[][] =>
  roundsOf(campaign).flatMap(({ matches, fixtures }) => [
    ...matches.map((match) => playersIn(campaign, match)),
    ...fixtures
      .filter(({ settlement }) => settlement?.type !== 'called-off')
      .map(({ playerIds }) => playerIds),
  ])

/** How often two players have met, or are planned to. For one player twice, it is their games. */
export function meetingsIn(campaign: Campaign): (one: string, other: string) => number {
  const meetings = new Map<string, number>()
  for (const table of tablesSoFar(campaign)) {
    for (const key of table.flatMap((one) => table.map((other) => `${one} ${other}`))) {
      meetings.set(key, (meetings.get(key) ?? 0) + 1)
    }
  }
  return (one, other) => meetings.get(`${one} ${other}`) ?? 0
}

/** The players with the fewest byes and, of those, the most games. */
function dueABye(campaign: Campaign, ids: string[], games: (id: string) => number): string[] {
  const rounds = roundsOf(campaign).filter((round) => !isEmpty(round))
  const byes = (id: string) => rounds.filter(({ byeId }) => byeId === id).length
  const fewest = Math.min(...ids.map(byes))
  const least = ids.filter((id) => byes(id) === fewest)
  const most = Math.max(...least.map(games))
  return least.filter((id) => games(id) === most)
}

/**
 * The round of a round robin in which two of an even number of seats meet. Keeping to one such
 * round, where that costs nothing, means that no pair is left over at the end of the cycle.
 */
const robinRound = (seat: number, later: number, seats: number): number =>
  (seat + (later === seats - 1 ? seat : later)) % (seats - 1)

/** Pairs those who came: a fair bye, then the fewest rematches, then neighbours in the table. */
export function pairUp(campaign: Campaign, ids: string[], isByTable = false): Seating {
  const meetings = meetingsIn(campaign)
  const mayRest = ids.length % 2 ? dueABye(campaign, ids, (id) => meetings(id, id)) : []
  const ranks = new Map(standings(campaign).map(({ playerId }, rank) => [playerId, rank]))
  // With an odd number, the last seat is empty, and whoever is paired with it has the bye.
  const seats = ids.length + (ids.length % 2)
  const pairs = ids.flatMap((one, seat) =>
    Array.from({ length: seats - 1 - seat }, (_, step) => seat + 1 + step).flatMap((later) => {
      const other = ids[later]
      if (other === undefined && !mayRest.includes(one)) return []
      const gap = other && isByTable ? (ranks.get(one) ?? 0) - (ranks.get(other) ?? 0) : 0
      const met = other ? meetings(one, other) : 0
      return { seat, later, met, gap: Math.abs(gap), round: robinRound(seat, later, seats) }
    }),
  )
  const newPairs = Array<number>(Math.max(0, seats - 1)).fill(0)
  for (const { round, met } of pairs) newPairs[round] = (newPairs[round] ?? 0) + 1 / (1 + met)
  const preferred = newPairs.indexOf(Math.max(...newPairs))
  // Each aim outweighs the whole of those after it.
  const gapCost = seats
  const rematchCost = gapCost * seats * (ranks.size + 1)
  const costs = pairs.map(
    ({ met, gap, round }) => met * rematchCost + gap * gapCost + Number(round !== preferred),
  )
  const ceiling = 1 + costs.reduce((most, cost) => Math.max(most, cost), 0)
  const partners = blossom(
    pairs.map(({ seat, later }, index) => [seat, later, ceiling - (costs[index] ?? 0)]),
    true,
  )
  const tables = ids.flatMap((one, seat) => {
    const partner = partners[seat] ?? -1
    const other = ids[partner]
    return other && partner > seat ? [[one, other]] : []
  })
  return { tables, byeId: ids[partners[ids.length] ?? -1] ?? null }
}

/** Deals those who came on to even tables, then swaps players while that spares repeat meetings. */
export function dealTables(campaign: Campaign, ids: string[], count: number): Seating {
  const meetings = meetingsIn(campaign)
  const tables = Array.from({ length: count }, (_, table) =>
    ids.filter((__, seat) => seat % count === table),
  )
  // Squaring spreads the meetings, since a third meeting then costs more than two second ones.
  const costAt = (id: string, table: string[], leaving: string) =>
    total(table, (other) => (other === leaving ? 0 : meetings(id, other) ** 2))
  function swapOnce(here: string[], there: string[]): boolean {
    for (const [one, other] of here.flatMap((id) => there.map((rival) => [id, rival] as const))) {
      const now = costAt(one, here, one) + costAt(other, there, other)
      if (costAt(other, here, one) + costAt(one, there, other) >= now) continue
      here[here.indexOf(one)] = other
      there[there.indexOf(other)] = one
      return true
    }
    return false
  }
  const improve = () =>
    tables.some((here, index) => tables.slice(index + 1).some((there) => swapOnce(here, there)))
  while (improve());
  return { tables, byeId: null }
}

/**
 * The scenario for every table of a new round, so that one table's result does not move the others
 * on. It follows the latest round's. Null in a story, whose rounds are given their own.
 */
export function scenarioToPair(campaign: Campaign): string | null {
  const { story } = gameOf(campaign)
  if (!story || campaign.length.type === 'story') return null
  const latest = roundsOf(campaign)
    .flatMap(({ matches, fixtures }) => [
      ...matches.map((match) => story.scenarioOf(readMatch(campaign, match))),
      ...fixtures.map(({ scenarioId }) => scenarioId),
    ])
    .map((id) => story.scenarioIds.indexOf(id ?? ''))
    .findLast((chapter) => chapter >= 0)
  return story.scenarioIds[((latest ?? -1) + 1) % story.scenarioIds.length] ?? null
}

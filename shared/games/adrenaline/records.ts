import type { CampaignView } from '../../core/game'
import { mapValues } from '../../core/map-values'
import { honourFor, type Honour, type ReportTable } from '../../core/report'
import { listed, plural } from '../../core/words'
import { CHARACTERS } from './data/characters'
import { LEAST_SEATS, MAX_SEATS } from './info'
import { lineUp, playingOrder } from './roster/line-up'
import {
  CAREER_HEADINGS,
  careerTotals,
  outingsIn,
  outingsOf,
  tallyIn,
  type Outing,
} from './roster/outings'
import type { Adrenaline } from './types'

export function honours({ players, matches }: CampaignView<Adrenaline>): Honour[] {
  const outings = outingsIn(matches)
  const tally = (part: 'kills' | 'deaths') =>
    players.map(({ id, name }) => ({
      name,
      ...tallyIn(
        outings.filter(({ playerId }) => playerId === id),
        part,
      ),
    }))
  return [
    ...honourFor('Deadliest', tally('kills'), (count) => plural(count, 'killshot')),
    ...honourFor('Most respawns', tally('deaths'), (count) => plural(count, 'death')),
  ]
}

/** A table of career totals, with a row for each name that has played. */
function recordTable(title: string, heading: string, named: [string, Outing[]][]): ReportTable {
  const rows = named
    .filter(([, played]) => played.length)
    .map(([name, played]) => [name, ...careerTotals(played)])
  return { title, columns: [heading, ...CAREER_HEADINGS], rows }
}

const byCharacter = (outings: Outing[]): [string, Outing[]][] =>
  [...new Set(outings.map(({ character }) => character))]
    .sort()
    .map((name) => [name, outings.filter(({ character }) => character === name)])

/** Each player's totals, each character's, and then each player's record by character. */
export function careers({ players, matches }: CampaignView<Adrenaline>): ReportTable[] {
  const outings = outingsIn(matches)
  const byPlayer = players.map(({ id, name }): [string, Outing[]] => [
    name,
    outings.filter(({ playerId }) => playerId === id),
  ])
  return [
    recordTable('Players', 'Player', byPlayer),
    recordTable('Characters', 'Character', byCharacter(outings)),
    ...byPlayer.map(([name, own]) =>
      recordTable(`${name}’s record by character`, 'Character', byCharacter(own)),
    ),
  ]
}

/** Each character that has played, with its figures and whoever has played it most. */
export function characterRecords({ players, matches }: CampaignView<Adrenaline>) {
  const outings = outingsIn(matches)
  return mapValues(CHARACTERS, ({ name }) => {
    const own = outings.filter(({ character }) => character === name)
    if (!own.length) return null
    const [played, wins, , best, kills] = careerTotals(own)
    const times = (id: string) => own.filter(({ playerId }) => playerId === id).length
    const most = Math.max(1, ...players.map(({ id }) => times(id)))
    const regulars = players.flatMap((player) => (times(player.id) === most ? player.name : []))
    return {
      figures: { Matches: played, Wins: wins, Killshots: kills, Best: best },
      favourite: regulars.length ? `Played most by ${listed(regulars)}` : '',
    }
  })
}

/** One player's record by character, for their phone. */
export function recordOf({ matches }: CampaignView<Adrenaline>, playerId: string): ReportTable {
  return recordTable('Your record', 'Character', byCharacter(outingsOf(matches, playerId)))
}

export function whatIsNext(league: CampaignView<Adrenaline>): string {
  const players = lineUp(league)
  const [starter] = playingOrder(league, players, null)
  // With more players than seats, nobody knows who plays next until the tables are seated.
  const isAClub = league.players.filter(({ active }) => active).length > MAX_SEATS
  if (!starter || isAClub || players.length < LEAST_SEATS) return 'A match for 3 to 6 players'
  return `${listed(players.map(({ name }) => name))}. ${starter.name} starts.`
}

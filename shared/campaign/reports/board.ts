import type { Match } from '../../core/game'
import type { ReportTable } from '../../core/report'
import { listed } from '../../core/words'
import { gameOf } from '../../games/list'
import { finishedMatches, matchesInPlay, sidesOf, type Campaign } from '../campaign'
import { playerName, sideName } from '../headline'
import { openFixtures, roundToShow } from '../season/desk'
import { viewOf } from '../view'
import { closingOf, finalTable } from './closing'
import { publicMatch } from './seen'
import { hasAPlace } from './standings-table'
import { tableOf, toldSides } from './story'

/** A player in the standings or, where all play on one side, a character. */
export interface BoardRow {
  id: string
  name: string
  photo?: string | undefined
  place: number | null
  /** A player's team, or a character's condition. */
  detail: string
  points: number | null
  isOut: boolean
}

/** What the table display shows between matches. */
export interface Board {
  /** The champion, the round, or what comes next. */
  heading: string
  tables: { players: string; state: string }[]
  /** The latest first. */
  results: { title: string; sides: { name: string; score: number | null; hasWon: boolean }[] }[]
  rows: BoardRow[]
  /** The photo of the latest match's table. */
  photo?: string | undefined
}

const MAX_ROWS = 12
const MAX_TABLES = 6
const MAX_RESULTS = 3

export function rowsOf(campaign: Campaign): BoardRow[] {
  const game = gameOf(campaign)
  if (game.isCooperative) {
    const entrants = game.entrants(viewOf(campaign, 'recent'))
    return entrants
      .map(({ id, name, photo, status, isOut }) => ({
        id,
        name,
        photo,
        place: null,
        detail: status,
        points: null,
        isOut,
      }))
      .sort((a, b) => Number(a.isOut) - Number(b.isOut))
  }
  return tableOf(campaign).map((row) => ({
    id: row.playerId,
    name: row.name,
    photo: row.photo,
    place: hasAPlace(row) ? row.place : null,
    detail: row.label,
    points: row.points,
    isOut: !row.active,
  }))
}

function tablesOf(campaign: Campaign): Board['tables'] {
  const game = gameOf(campaign)
  const together = (names: string[]) => (game.seats.paired ? names.join(' v ') : listed(names))
  const nameOf = (playerId: string) => playerName(campaign, { playerId })
  const round = roundToShow(campaign)
  const playing = matchesInPlay(campaign).map((match) => ({
    players: together(sidesOf(campaign, match).map((side) => sideName(campaign, side))),
    state: game.progress(publicMatch(campaign, match).state),
  }))
  const waiting = openFixtures(campaign)
    .ahead.filter(({ roundId, playerIds }) => playerIds.length && (!round || roundId === round.id))
    .map(({ playerIds }) => ({ players: together(playerIds.map(nameOf)), state: 'To play' }))
  const bye = round?.byeId ? [{ players: nameOf(round.byeId), state: 'Sits out' }] : []
  return playing.length || waiting.length ? [...playing, ...waiting, ...bye] : []
}

function headingOf(campaign: Campaign, hasTables: boolean): string {
  if (campaign.ended) {
    const { title, names } = closingOf(campaign).top
    return names.length ? `${title}: ${listed(names)}` : title
  }
  if (hasTables) {
    return roundToShow(campaign)?.name ?? (matchesInPlay(campaign).length ? 'Tonight' : 'Planned')
  }
  return `Next: ${gameOf(campaign).whatIsNext(viewOf(campaign, 'recent'))}`
}

export function resultOf(campaign: Campaign, match: Match): Board['results'][number] {
  const { isCooperative } = gameOf(campaign)
  return {
    title: match.title,
    sides: toldSides(campaign, match)
      .sort((a, b) => a.place - b.place)
      .map(({ name, label, score, verdict }) => ({
        name: (isCooperative && label) || name,
        score: isCooperative ? null : score,
        hasWon: verdict === 'win',
      })),
  }
}

export function boardOf(campaign: Campaign): Board {
  const tables = campaign.ended ? [] : tablesOf(campaign).slice(0, MAX_TABLES)
  const room = Math.min(MAX_RESULTS, MAX_TABLES - tables.length)
  const latest = finishedMatches(campaign).toReversed()
  const results = latest.slice(0, room).map((match) => resultOf(campaign, match))
  const rows = rowsOf(campaign).slice(0, MAX_ROWS)
  return {
    heading: headingOf(campaign, tables.length > 0),
    tables,
    results,
    rows,
    photo: latest[0]?.photo,
  }
}

/** The top of the table for a phone. Null before any match is finished. */
export function shortTable(campaign: Campaign): ReportTable | null {
  if (!finishedMatches(campaign).length) return null
  const table = finalTable(campaign)
  return { ...table, rows: table.rows.slice(0, MAX_ROWS) }
}

import type { Match } from '../../core/game'
import { escapeMarkdown, markdownTable } from '../../core/markdown'
import type { Chart, ReportEvent, ReportTable } from '../../core/report'
import type { Result } from '../../core/result'
import { distinctNames } from '../../core/words'
import { gameOf } from '../../games/list'
import type { Campaign } from '../campaign'
import { headline, outcomeOf, playerName, sideName } from '../headline'
import { castOf } from '../ledger/results'
import { publicMatch } from './seen'

export interface MatchReport {
  title: string
  headline: string
  result: ReportTable
  chart: Chart | null
  tables: ReportTable[]
  notes: string
}

/** The result table of a co-operative game, which lists fates instead of places. */
function fatesTable(campaign: Campaign, result: Result): ReportTable {
  const { words } = gameOf(campaign)
  return {
    title: 'Result',
    columns: [words.side, 'Player', 'Fate', words.score],
    rows: result.sides.map((side) => [
      side.label,
      playerName(campaign, side),
      outcomeOf(campaign, side, result),
      side.score,
    ]),
  }
}

function resultTable(campaign: Campaign, result: Result): ReportTable {
  const { sides } = result
  const { words } = gameOf(campaign)
  const hasDetail = sides.some((side) => side.detail)
  const hasLabels = sides.some((side) => side.label)
  return {
    title: 'Result',
    columns: [
      'Place',
      'Player',
      ...(hasLabels ? [words.side] : []),
      'Outcome',
      words.score,
      ...(hasDetail ? ['How'] : []),
    ],
    rows: sides
      .toSorted((a, b) => a.place - b.place)
      .map((side) => [
        side.place,
        playerName(campaign, side),
        ...(hasLabels ? [side.label] : []),
        outcomeOf(campaign, side, result),
        ...(hasDetail ? [side.score, side.detail] : [side.score]),
      ]),
  }
}

function scoreChart(
  campaign: Campaign,
  match: Match,
  { sides }: Result,
  events: ReportEvent[],
): Chart | null {
  // A step that was scored twice, as after a correction, shows its last score.
  const scores = new Map(
    events.flatMap((one) => (one.type === 'score' ? [[one.when, one.scores]] : [])),
  )
  if (!scores.size) return null
  const final = sides.map(({ score }) => score)
  if (match.corrected && String(final) !== String([...scores.values()].at(-1)))
    scores.set('Corrected', final)
  const { isCooperative } = gameOf(campaign)
  const names = distinctNames(
    sides.map((side) => (isCooperative && side.label) || sideName(campaign, side)),
  )
  return {
    title: `${gameOf(campaign).words.score} as play went on`,
    steps: [...scores.keys()],
    series: names.map((name, index) => ({
      name,
      values: [...scores.values()].map((step) => step[index] ?? 0),
    })),
  }
}

/** The casualties that were typed in or corrected. Null where they are as the tracker had them. */
function casualtiesByHand(campaign: Campaign, match: Match): ReportTable | null {
  const { ledger } = gameOf(campaign)
  if (!ledger || match.aftermath === null || !match.result) return null
  const ids = ledger.casualties(match.aftermath)
  const tracked = match.state === null ? [] : ledger.casualties(ledger.aftermath(match.state, null))
  if (String(ids.toSorted()) === String(tracked.toSorted())) return null
  const { sides } = match.result
  const rows = castOf(campaign, match, sides).flatMap((characters, side) =>
    characters
      .filter(({ id }) => ids.includes(id))
      .map(({ name }) => [name, sides[side]?.label ?? '']),
  )
  return {
    title: match.corrected ? 'Casualties, as corrected' : 'Casualties',
    columns: ['Who', 'Of'],
    rows,
  }
}

function eventTables(events: ReportEvent[]): [casualties: ReportTable, moments: ReportTable] {
  const casualties = events.filter((event) => event.type === 'casualty')
  const moments = events.filter((event) => event.type === 'moment')
  return [
    {
      title: 'Casualties',
      columns: ['When', 'Who', 'By'],
      rows: casualties.map(({ when, who, by }) => [when, who, by]),
    },
    {
      title: 'Moments',
      columns: ['When', 'What happened'],
      rows: moments.map(({ when, text }) => [when, text]),
    },
  ]
}

export function matchReport(campaign: Campaign, match: Match, events: ReportEvent[]): MatchReport {
  const game = gameOf(campaign)
  const tracked = match.state === null ? null : game.result(match.state, match.rulings)
  const result = match.result ?? tracked ?? { sides: [] }
  const { state } = publicMatch(campaign, match)
  const own = state === null ? [] : game.report(state, match.rulings)
  const [casualties, moments] = eventTables(events)
  const byHand = casualtiesByHand(campaign, match)
  // The game's own tables come from the tracker, so a corrected result does not change them.
  const asTracked = own.map((table) =>
    match.corrected ? { ...table, title: `${table.title}, as tracked` } : table,
  )
  const unfinished = match.status === 'abandoned' ? 'Abandoned' : 'Not finished yet'
  return {
    title: match.title,
    headline: match.result
      ? `${match.struck ? 'Struck out. ' : ''}${headline(campaign, result)}`
      : unfinished,
    result: {
      ...(game.isCooperative ? fatesTable : resultTable)(campaign, result),
      title: match.corrected ? 'Result, as corrected' : match.result ? 'Result' : 'As it stands',
    },
    chart: scoreChart(campaign, match, result, events),
    tables: [...asTracked, byHand ?? casualties, moments].filter((table) => table.rows.length),
    notes: match.notes,
  }
}

export const chartTable = ({ title, steps, series }: Chart): ReportTable => ({
  title,
  columns: ['When', ...series.map(({ name }) => name)],
  rows: steps.map((step, index) => [step, ...series.map(({ values }) => values[index] ?? 0)]),
})

export function reportMarkdown({ title, headline, result, chart, tables, notes }: MatchReport) {
  const paragraphs = notes
    .split(/[\r\n]+/)
    .map(escapeMarkdown)
    .filter(Boolean)
  const blocks = [
    `# ${escapeMarkdown(title)}`,
    escapeMarkdown(headline),
    ...[result, ...(chart ? [chartTable(chart)] : []), ...tables].map(markdownTable),
    ...(paragraphs.length ? ['## Notes', ...paragraphs] : []),
  ]
  return `${blocks.join('\n\n')}\n`
}

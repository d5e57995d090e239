import type { Match } from '../../core/game'
import { escapeMarkdown, markdownTable } from '../../core/markdown'
import type { Chart, ReportEvent, ReportTable } from '../../core/report'
import type { Result } from '../../core/result'
import { capitalised, distinctNames } from '../../core/words'
import { gameOf } from '../../games/list'
import type { Campaign } from '../campaign'
import { headline, outcomeOf, playerName, sideName } from '../headline'
import { caughtUp, playedOf } from '../ledger/facts'
import { viewOf } from '../view'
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
  // Where all play on one side, nobody is racing for the score.
  if (!scores.size || gameOf(campaign).isCooperative) return null
  const final = sides.map(({ score }) => score)
  if (match.result && match.corrected && String(final) !== String([...scores.values()].at(-1)))
    scores.set('Corrected', final)
  const names = distinctNames(sides.map((side) => sideName(campaign, side)))
  return {
    title: `${gameOf(campaign).words.score} as play went on`,
    steps: [...scores.keys()],
    series: names.map((name, index) => ({
      name,
      values: [...scores.values()].map((step) => step[index] ?? 0),
    })),
  }
}

/** Who fell comes from the facts. The log says only when, and only for a death that still stands. */
function casualtyTable(campaign: Campaign, match: Match, events: ReportEvent[]): ReportTable {
  const logged = events.filter((event) => event.type === 'casualty')
  const fallen = gameOf(campaign).facts.fallen?.(playedOf(match, campaign, viewOf(campaign)))
  const lineOf = (name: string) => logged.findLastIndex(({ who }) => who === name)
  const order = (name: string) => (lineOf(name) < 0 ? logged.length : lineOf(name))
  const deaths =
    fallen
      ?.toSorted((a, b) => order(a.who) - order(b.who))
      .map((one) => ({ ...one, when: logged[lineOf(one.who)]?.when ?? '' })) ?? logged
  const known = (['when', 'who', 'by'] as const).filter((key) => deaths.some((one) => one[key]))
  return {
    title: 'Casualties',
    columns: known.map(capitalised),
    rows: deaths.map((one) => known.map((key) => one[key])),
  }
}

const momentTable = (events: ReportEvent[]): ReportTable => ({
  title: 'Moments',
  columns: ['When', 'What happened'],
  rows: events.flatMap((one) => (one.type === 'moment' ? [[one.when, one.text]] : [])),
})

export function matchReport(campaign: Campaign, match: Match, events: ReportEvent[]): MatchReport {
  const game = gameOf(campaign)
  const tracked = match.state === null ? null : game.result(match.state, match.rulings)
  const result = match.result ?? tracked ?? { sides: [] }
  // A correction from format version 2 is not yet in the stored state, so it is carried in to be read.
  const current = caughtUp(campaign, publicMatch(campaign, match))
  const own = current.state === null ? [] : game.report(current.state, match.rulings, match.written)
  const casualties = casualtyTable(campaign, current, events)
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
    tables: [...own, casualties, momentTable(events)].filter((table) => table.rows.length),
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

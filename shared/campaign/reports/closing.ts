import { THE_TABLE } from '../../core/privacy'
import { honourFor, type Honour, type ReportTable } from '../../core/report'
import { plural } from '../../core/words'
import { gameOf } from '../../games/list'
import { finishedMatches, type Campaign } from '../campaign'
import { playerName, sideName } from '../headline'
import { rankingName, rankingOf } from '../season/ranking'
import { standings } from '../season/standings'
import { viewOf } from '../view'
import { viewSeenBy } from './seen'
import { hasAPlace, standingsTable } from './standings-table'

export interface Closing {
  /** The champion or, where all play on one side, who made it. */
  top: Honour
  honours: Honour[]
}

function championOf(campaign: Campaign): Honour {
  const { words } = gameOf(campaign)
  const leaders = standings(campaign).filter((row) => row.place === 1 && hasAPlace(row))
  const [first] = leaders
  const names = leaders.map(({ name }) => name)
  if (!first) return { title: 'No champion', names, why: `No ${words.match} was finished.` }
  const ranking = rankingOf(campaign)
  const counting = ranking.type === 'total' ? '' : ` (${rankingName(ranking).toLowerCase()})`
  const points = plural(first.points, 'point') + counting
  if (names.length > 1) return { title: 'Joint champions', names, why: `${points} each` }
  return {
    title: 'Champion',
    names,
    why: `${points} from ${plural(first.played, words.match, words.matches)}`,
  }
}

/** Only the rescued made it. One who was left behind, or is still on the road, only lived. */
function survivorsOf(campaign: Campaign): Honour {
  const game = gameOf(campaign)
  const entrants = game.entrants(viewOf(campaign))
  const living = entrants.filter(({ isOut }) => !isOut)
  const rescued = living.filter(({ status }) => status === game.words.verdicts.win)
  const names = (rescued.length ? rescued : living).map(({ name }) => name)
  const otherwise = living.length ? 'Still out there' : 'Nobody made it'
  const title = rescued.length ? 'They made it' : otherwise
  return { title, names, why: `${living.length} of ${entrants.length} lived` }
}

function rivalsHonours(campaign: Campaign): Honour[] {
  const { words } = gameOf(campaign)
  const wins = standings(campaign).map(({ name, verdicts }) => ({ name, count: verdicts.win }))
  const sides = finishedMatches(campaign)
    .flatMap(({ result }) => result?.sides ?? [])
    .filter(({ isUnranked }) => !isUnranked)
  const best = sides.reduce((most, { score }) => Math.max(most, score), 0)
  const scores = sides
    .filter(({ score }) => score === best)
    .map((side) => ({ name: sideName(campaign, side), count: best }))
  return [
    ...honourFor('Most wins', wins, (count) => plural(count, 'win')),
    ...honourFor(`Best ${words.match}`, scores, (count) => `Scored ${count}`),
  ]
}

export const topHonourOf = (campaign: Campaign): Honour =>
  gameOf(campaign).isCooperative ? survivorsOf(campaign) : championOf(campaign)

export function closingOf(campaign: Campaign): Closing {
  const game = gameOf(campaign)
  const own = game.honours(viewSeenBy(THE_TABLE, campaign))
  const honours = game.isCooperative ? own : [...rivalsHonours(campaign), ...own]
  return { top: topHonourOf(campaign), honours }
}

/** How everyone ended: the standings or, where all play on one side, each one's fate, the living first. */
export function finalTable(campaign: Campaign): ReportTable {
  const game = gameOf(campaign)
  if (!game.isCooperative) return standingsTable(campaign)
  const rows = game
    .entrants(viewOf(campaign))
    .toSorted((one, other) => Number(one.isOut) - Number(other.isOut))
    .map((one) => [one.name, playerName(campaign, one), one.status])
  return { title: game.words.roster, columns: [game.words.side, 'Player', 'Fate'], rows }
}

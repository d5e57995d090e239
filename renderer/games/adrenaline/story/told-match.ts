import type { ToldMatch } from '@shared/campaign/reports/story'
import { killshotsOf, leadChart, victoryOf } from '@shared/games/adrenaline/match/words/story'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { aboutMatch } from '@renderer/kit/story-props'
import { colourOf } from '../parts/looks'
import { placedInMatch } from './placed'

/** What a match's report shows, on screen and on paper. An unfinished match has no places. */
export function tell({ match, sides, round }: ToldMatch<Adrenaline>) {
  const { state, rulings, result } = match
  const placed = result ? placedInMatch(sides) : []
  const killshots = state ? killshotsOf(state, rulings) : []
  const chart =
    state && killshots.length
      ? leadChart(state, rulings, result && sides.map(({ score }) => score))
      : null
  chart?.series.forEach((line, seat) => (line.colour = colourOf(state?.fighters[seat]?.character)))
  return {
    placed,
    killshots,
    chart,
    victory: victoryOf(placed),
    about: aboutMatch({ match, round }),
  }
}

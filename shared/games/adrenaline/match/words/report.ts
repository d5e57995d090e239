import type { ReportEvent, ReportTable } from '../../../../core/report'
import type { Sum } from '../../../../core/source'
import type { Rulings } from '../../rulings'
import { deathsOf, fullNameOf, killsBy, nameOf, turnName } from '../lookups'
import { pointsOf, scoreBoard, scoreTrack } from '../rules/scoring'
import type { Arena } from '../state'
import { describeAwards, FRENZY_BEGINS, type TurnEnding } from './recap'

const playerOf = ({ fighters }: Arena, seat: number) => fighters[seat]?.player ?? ''

/** The rows for what paid in final scoring. */
function finalRows(state: Arena): string[][] {
  const { boards, track } = state.table
  const scored = [
    ...boards.map((board, seat) => ({ name: fullNameOf(state, seat), awards: scoreBoard(board) })),
    { name: 'Killshot track', awards: scoreTrack(track) },
  ]
  return scored
    .filter(({ awards }) => awards.length)
    .map(({ name, awards }) => ['Final', name, describeAwards(state, awards, playerOf)])
}

export function report(state: Arena): ReportTable[] {
  return [
    {
      title: 'Line-up, in turn order',
      columns: ['Player', 'Character', ...(state.dlc ? ['Own weapon'] : []), 'Killshots', 'Deaths'],
      rows: state.fighters.map(({ player, ownWeapon }, seat) => [
        player,
        nameOf(state, seat),
        ...(state.dlc ? [ownWeapon?.name ?? ''] : []),
        killsBy(state, seat),
        deathsOf(state, seat),
      ]),
    },
    {
      title: 'Boards scored',
      columns: ['When', 'Board', 'Points'],
      rows: [
        ...state.killed.map((one, index) => [
          whenOf(state, one.turn, index + 1),
          `${fullNameOf(state, one.victim)}, killed by ${playerOf(state, one.killer)}`,
          describeAwards(state, scoreBoard(one), playerOf),
        ]),
        ...(state.table.isOver ? finalRows(state) : []),
      ],
    },
  ]
}

const scoreEvent = (when: string, sums: Sum[]): ReportEvent => ({
  type: 'score',
  when,
  scores: sums.map(({ total }) => total),
})

/** In scoring only the turns between killshots are not entered, so their numbers are not known. */
export const whenOf = (state: Arena, turn: number, killshots: number): string =>
  state.tracking === 'hits' ? turnName(turn) : `Killshot ${killshots}`

export function endingEvents(
  state: Arena,
  { turn, kills, next }: TurnEnding,
  rulings: Rulings,
): ReportEvent[] {
  const when = whenOf(state, turn, state.killed.length)
  const events = kills.map(({ victim, killer, overkill }): ReportEvent => {
    const by = `${nameOf(state, killer)}${overkill ? ' (overkill)' : ''}`
    return { type: 'casualty', when, who: nameOf(state, victim), by }
  })
  if (next === 'frenzy') events.push({ type: 'moment', when, text: FRENZY_BEGINS })
  return [...events, scoreEvent(when, pointsOf(state, rulings, false))]
}

export const finalScoreEvent = (state: Arena, rulings: Rulings): ReportEvent =>
  scoreEvent('Final', pointsOf(state, rulings, true))

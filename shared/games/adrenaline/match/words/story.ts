import type { Chart } from '../../../../core/report'
import { plural } from '../../../../core/words'
import type { CharacterId } from '../../data/characters'
import type { Rulings } from '../../rulings'
import { faceOf, ofSeat, seatsOf } from '../lookups'
import { multiKillBonus, pointsOf, scoreBoard } from '../rules/scoring'
import type { Arena } from '../state'

export interface Contestant {
  player: string
  character: CharacterId
  photo?: string | undefined
}

export function contestantOf({ fighters }: Arena, seat: number): Contestant {
  const fighter = ofSeat(fighters, seat)
  return { player: fighter.player, character: fighter.character, photo: faceOf(fighter) }
}

/** Each seat's points at the start, and after each killshot. */
function pointsAsTheyWent(state: Arena, rulings: Rulings): number[][] {
  const boards = state.table.boards.map((board) => ({ ...board, adjustment: 0 }))
  return Array.from({ length: state.killed.length + 1 }, (_, count) => {
    const then = {
      ...state,
      table: { ...state.table, boards },
      killed: state.killed.slice(0, count),
    }
    return pointsOf(then, rulings, false).map(({ total }) => total)
  })
}

function soleLeader(points: number[]): number | null {
  const most = Math.max(...points)
  return points.indexOf(most) === points.lastIndexOf(most) ? points.indexOf(most) : null
}

/** The killshots in order. `newLeader` is whoever one of them put in front. */
export function killshotsOf(state: Arena, rulings: Rulings) {
  const points = pointsAsTheyWent(state, rulings)
  let leader: number | null = null
  return state.killed.map((kill, index) => {
    const ahead = soleLeader(points[index + 1] ?? [])
    const isNew = ahead !== null && ahead !== leader
    leader = ahead ?? leader
    const bonus = multiKillBonus(state.killed, index, rulings)
    const previous = state.killed[index - 1]
    return {
      killer: contestantOf(state, kill.killer),
      victim: contestantOf(state, kill.victim),
      isOverkill: kill.overkill,
      isDouble: previous?.turn === kill.turn && previous.killer === kill.killer,
      paid: scoreBoard(kill).map(({ seat, sum }) => ({
        ...contestantOf(state, seat),
        points: sum.total + (seat === kill.killer ? bonus : 0),
      })),
      newLeader: isNew ? contestantOf(state, ahead) : null,
    }
  })
}

export type Killshot = ReturnType<typeof killshotsOf>[number]

/** The points after each killshot and then, where there are `finalScores`, at the end. */
export function leadChart(state: Arena, rulings: Rulings, finalScores: number[] | null): Chart {
  const steps = [...pointsAsTheyWent(state, rulings), ...(finalScores ? [finalScores] : [])]
  return {
    title: 'Points after each killshot',
    steps: steps.map((step, index) => (step === finalScores ? 'Final' : String(index || 'Start'))),
    series: seatsOf(state).map((seat) => ({
      name: ofSeat(state.fighters, seat).player,
      values: steps.map((step) => step[seat] ?? 0),
    })),
  }
}

/** How a match was won, from its sides in order of place: "wins", "by 5". */
export function victoryOf(sides: { place: number; score: number }[]) {
  const [first, second] = sides
  if (second?.place === 1) return { verb: 'draw', margin: '' }
  const lead = (first?.score ?? 0) - (second?.score ?? 0)
  return { verb: 'wins', margin: lead > 0 ? `by ${plural(lead, 'point')}` : 'on the tie-break' }
}

import { sumOf, type Sum, type Term } from '../../../../core/source'
import { total } from '../../../../core/total'
import { FLIPPED_VALUES, POINT_VALUES, type Board } from '../../data/board'
import type { Rulings } from '../../rulings'
import type { Track } from '../commands'
import { boardOf, ofSeat, seatsOf } from '../lookups'
import type { Arena, Killed } from '../state'

export interface Award {
  seat: number
  sum: Sum
}

type Scorable = Pick<Board, 'damage' | 'deaths' | 'flipped'>
const RANKS = ['', 'second ', 'third ', 'fourth ', 'fifth ', 'sixth ']

const term = (label: string, value: number): Term => ({ label, value, source: 'reported' })

/** The owners of some tokens, by most tokens; level counts go to whoever came first. */
function byMost(tokens: readonly number[]): number[] {
  const count = (seat: number) => tokens.filter((token) => token === seat).length
  return [...new Set(tokens)].sort((a, b) => count(b) - count(a))
}

/** A board pays by most damage, less a value for each skull on it, and 1 for first blood. */
export function scoreBoard({ damage, deaths, flipped }: Scorable): Award[] {
  const values = flipped ? FLIPPED_VALUES : POINT_VALUES.slice(deaths)
  return byMost(damage).map((seat, rank) => ({
    seat,
    sum: sumOf([
      term(`the ${RANKS[rank]}most damage`, values[rank] ?? 1),
      term('first blood', !flipped && damage[0] === seat ? 1 : 0),
    ]),
  }))
}

/** The killshot track pays by most tokens. */
export function scoreTrack(track: Track): Award[] {
  const tokens = track.flatMap(({ seat, tokens }) => Array<number>(tokens).fill(seat))
  return byMost(tokens).map((seat, rank) => ({
    seat,
    sum: sumOf([term(`the ${RANKS[rank]}most tokens`, POINT_VALUES[rank] ?? 1)]),
  }))
}

const earnedBy = (seat: number, awards: Award[]): number =>
  total(awards, (award) => (award.seat === seat ? award.sum.total : 0))

/** Double kill: more than one killshot in a turn earns extra. */
export function multiKillPoints(killed: readonly Killed[], seat: number, rulings: Rulings): number {
  const turns = killed.filter(({ killer }) => killer === seat).map(({ turn }) => turn)
  const repeats = turns.filter((turn, index) => turns.indexOf(turn) !== index)
  return rulings['multi-kill'] === 'each' ? repeats.length : new Set(repeats).size
}

/** What the kill at this index earned its killer for being another in one turn. */
export function multiKillBonus(killed: readonly Killed[], index: number, rulings: Rulings): number {
  const { killer } = ofSeat(killed, index)
  const after = (count: number) => multiKillPoints(killed.slice(0, count), killer, rulings)
  return after(index + 1) - after(index)
}

/** Each seat's points. Final scoring adds the boards that still have damage, and the track. */
export function pointsOf(state: Arena, rulings: Rulings, isFinal: boolean): Sum[] {
  const kills = state.killed.flatMap(scoreBoard)
  const boards = isFinal ? state.table.boards.flatMap(scoreBoard) : []
  const track = isFinal ? scoreTrack(state.table.track) : []
  return seatsOf(state).map((seat) =>
    sumOf([
      term('Killed boards', earnedBy(seat, kills)),
      term('Double kills', multiKillPoints(state.killed, seat, rulings)),
      term('Damage at the end', earnedBy(seat, boards)),
      term('Killshot track', earnedBy(seat, track)),
      { label: 'By hand', value: boardOf(state, seat).adjustment, source: 'house' },
    ]),
  )
}

export interface FinalPlace extends Award {
  place: number
  /** Another player has the same points, and the killshot track decided between them. */
  isTieBroken: boolean
}

/** By seat, as if the match ended now. A tie on points goes to the better track score. */
export function finalPlaces(state: Arena, rulings: Rulings): FinalPlace[] {
  const sums = pointsOf(state, rulings, true)
  const track = scoreTrack(state.table.track)
  return sums.map((sum, seat) => {
    const others = seatsOf(state).map((other) => ({
      points: ofSeat(sums, other).total - sum.total,
      track: earnedBy(other, track) - earnedBy(seat, track),
    }))
    const place = 1 + others.filter((lead) => (lead.points || lead.track) > 0).length
    return { seat, sum, place, isTieBroken: others.some((lead) => !lead.points && lead.track) }
  })
}

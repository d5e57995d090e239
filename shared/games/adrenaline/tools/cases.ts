import { z } from 'zod'
import { count } from '../../../core/fields'
import { mapValues } from '../../../core/map-values'
import { preview } from '../../../core/preview'
import { defaultRulings } from '../../../core/rulings'
import type { CharacterId } from '../data/characters'
import { EFFECTS } from '../data/effects'
import { WeaponId } from '../data/weapons'
import type { Command } from '../match/commands'
import { activeSeat, ofSeat } from '../match/lookups'
import { play } from '../match/play'
import { finalPlaces, pointsOf, scoreBoard, scoreTrack, type Award } from '../match/rules/scoring'
import { costOf } from '../match/rules/shot'
import { setupOf, start } from '../match/start'
import { Ending, type Arena } from '../match/state'
import { RULINGS } from '../rulings'
import type { Adrenaline } from '../types'

const LETTERS = [...'ABCDEF']
const CAST: CharacterId[] = ['destructor', 'banshee', 'dozer', 'violet', 'sprog', 'echo']
const rulings = defaultRulings(RULINGS)

const Letters = z.string().regex(/^[A-F]*$/, 'takes the letters A to F')
const seatsIn = (letters: string) => [...letters].map((letter) => LETTERS.indexOf(letter))
const lettersOf = (seats: number[]) => seats.map((seat) => LETTERS[seat]).join('')
const byLetter = <T>(values: T[]) =>
  Object.fromEntries(values.map((value, seat) => [LETTERS[seat], value]))
const pointsIn = (awards: Award[]) =>
  Object.fromEntries(awards.map(({ seat, sum }) => [LETTERS[seat], sum.total]))

const BoardCase = z.object({
  damage: Letters,
  deaths: count().default(0),
  flipped: z.boolean().default(false),
})
const TrackCase = z.object({ track: z.array(Letters.min(1).max(2)) })
const Attack = z.object({
  target: Letters.length(1),
  damage: count().default(0),
  marks: count().default(0),
})
const MatchCase = z.object({
  players: z.int().min(3).max(6),
  skulls: z.int().min(1),
  ending: Ending,
  turns: z.array(z.array(z.union([z.literal('rush'), Attack]))),
})

const ShotCase = z.object({
  weapon: WeaponId,
  effects: z.record(z.string(), z.array(Letters)),
  marks: z.record(Letters.length(1), count(3)).default({}),
  scope: Letters.length(1).optional(),
})

const attempt = (state: Arena, command: Command) =>
  preview<Adrenaline>({ play }, state, command, { rulings, override: false })

function playMatch({ players: size, skulls, ending, turns }: z.infer<typeof MatchCase>): Arena {
  const players = LETTERS.slice(0, size).map((id, seat) => ({
    id,
    name: id,
    number: seat + 1,
    active: true,
  }))
  const setup = setupOf(
    { dlc: true, skulls, ending, tracking: 'hits' },
    players.map(({ id }) => id),
    CAST.map((character) => ({ character, slot: 0 })),
  )
  const started = start(setup, { players, matches: [] })
  if (!started.ok) throw new Error(started.message)
  let { state } = started
  function run(command: Command): void {
    const next = attempt(state, command)
    if (!next.outcome.ok) throw new Error(next.outcome.message)
    state = next.state
  }
  for (const steps of turns) {
    if (state.table.isOver) break
    for (const step of steps) {
      if (step === 'rush') run({ type: 'rush', purpose: 'weapon' })
      else if (step.damage || step.marks) {
        const { target, damage, marks } = step
        run({
          type: 'attack',
          attacker: activeSeat(state),
          targets: seatsIn(target),
          damage,
          marks,
        })
      }
    }
    run({ type: 'end-turn', turn: state.table.turn })
  }
  return state
}

function match(given: unknown): unknown {
  const state = playMatch(MatchCase.parse(given))
  const { isOver, track, boards } = state.table
  const points = byLetter(pointsOf(state, rulings, isOver).map(({ total }) => total))
  if (isOver) {
    const winners = finalPlaces(state, rulings).filter(({ place }) => place === 1)
    return { points, winners: winners.map(({ seat }) => LETTERS[seat]) }
  }
  return {
    points,
    track: track.map(({ seat, tokens }) => ofSeat(LETTERS, seat).repeat(tokens)),
    boards: byLetter(
      boards.map(({ damage, marks, killshotAt }) => ({
        damage: lettersOf(damage),
        marks: marks.map((held, seat) => ofSeat(LETTERS, seat).repeat(held)).join(''),
        killshotAt,
      })),
    ),
  }
}

function shot(given: unknown): unknown {
  const { weapon, effects, marks, scope } = ShotCase.parse(given)
  const marking = Object.entries(marks).map(([target, held]) => ({
    target,
    damage: 0,
    marks: held,
  }))
  // A gives the marks, and the turn comes round to A again.
  let state = playMatch({
    players: 6,
    skulls: 8,
    ending: 'frenzy',
    turns: [marking, [], [], [], [], []],
  })
  const aimed = mapValues(effects, (groups) => groups.map(seatsIn))
  const commands: Command[] = [
    { type: 'shot', weapon, effects: aimed, powerupsFirst: false },
    ...seatsIn(scope ?? '').map((seat) => ({ type: 'scope' as const, seat })),
  ]
  for (const command of commands) {
    const next = attempt(state, command)
    if (!next.outcome.ok) return { allowed: false }
    state = next.state
  }
  const { extra } = costOf(EFFECTS[weapon].filter(({ id }) => id in aimed))
  const boards = Object.values(aimed)
    .flat(2)
    .map((seat) => {
      const board = ofSeat(state.table.boards, seat)
      return [LETTERS[seat], { damage: board.damage.length, marks: ofSeat(board.marks, 0) }]
    })
  const cost = extra
    .map((colour) => colour.charAt(0).toUpperCase())
    .sort()
    .join('')
  return { allowed: true, cost, boards: Object.fromEntries(boards) }
}

export const CASES = {
  shot,
  board(given: unknown) {
    const board = BoardCase.parse(given)
    return pointsIn(scoreBoard({ ...board, damage: seatsIn(board.damage) }))
  },
  track(given: unknown) {
    const track = TrackCase.parse(given).track.map(seatsIn)
    return pointsIn(
      scoreTrack(
        track.map((seats) => ({ seat: ofSeat(seats, 0), tokens: seats.length > 1 ? 2 : 1 })),
      ),
    )
  },
  match,
}

import { describe, expect, test } from 'vitest'
import { rollDie } from '../../../../../core/dice'
import { preview } from '../../../../../core/preview'
import { arena } from '../../../testing/arena'
import { randomCorrection } from '../../../tools/random-corrections'
import { playOn } from '../../../tools/random-play'
import { lastSeat, skullsLeft } from '../../lookups'
import { play } from '../../play'

const late = (target, damage) => ({ type: 'late-attack', targets: [target], damage, marks: 0 })
const news = ({ events }) => events.map((event) => event.who ?? event.type)

test('the report gets only the casualties and the frenzy that it does not have yet', () => {
  const game = arena()
  game.leaveSkulls(2)
  game.hit(1, 11)
  expect(news(game.end())).toEqual(['Sprog', 'score'])
  expect(news(game.play(late(2, 11)))).toEqual(['Banshee', 'moment', 'score'])
  expect(news(game.play(late(3, 11)))).toEqual(['Dozer', 'score'])
})

test('in sudden death it may not void attacks made since, unless the table says so', () => {
  const game = arena({ ending: 'sudden-death' })
  game.leaveSkulls(1)
  game.end()
  expect(game.attempt(late(2, 11)).ok).toBe(true)
  game.hit(3, 2)
  expect(game.attempt(late(2, 10)).ok).toBe(true)
  expect(game.attempt(late(2, 11))).toMatchObject({ kind: 'rule', rule: 'Sudden death' })
  game.play(late(2, 11), { override: true })
  expect(game.state().table.isOver).toBe(true)
  expect(game.board(3).damage).toEqual([])
})

describe('after a correction', () => {
  test('of marks, the late damage stays, and so does the correction', () => {
    const game = arena()
    game.end()
    game.correct(2, { marks: [0, 0, 0, 2] })
    game.play({ ...late(2, 2), marks: 1 })
    expect(game.board(2)).toMatchObject({ damage: [0, 0], marks: [1, 0, 0, 2] })
    game.play(late(2, 1))
    expect(game.board(2)).toMatchObject({ damage: [0, 0, 0, 0], marks: [0, 0, 0, 2] })
  })

  test('of marks, a late kill is scored once', () => {
    const game = arena()
    game.hit(2, 10)
    game.end()
    game.correct(2, { marks: [0, 0, 0, 1] })
    game.play(late(2, 1))
    game.hit(2, 1)
    game.end()
    expect(game.board(2)).toMatchObject({ damage: [1], deaths: 1, marks: [0, 0, 0, 1] })
    expect(game.points()).toEqual([9, 0, 0, 0])
  })

  test.each([
    [8, { damage: 10, track: [] }],
    [10, { damage: 0, track: [{ seat: 0, tokens: 2 }] }],
  ])('of 9 damage to %i, 2 more kill by the corrected board', (tokens, expected) => {
    const game = arena()
    game.hit(2, 9)
    game.end()
    game.correct(2, { damage: Array(tokens).fill(0) })
    game.play(late(2, 2))
    const { track } = game.state().table
    expect({ damage: game.board(2).damage.length, track }).toEqual(expected)
  })

  test('of damage dealt since, both changes count, in their order', () => {
    const game = arena()
    game.end()
    game.hit(2, 3)
    game.correct(2, { damage: [1, 1, 3] })
    game.play(late(2, 2))
    expect(game.board(2).damage).toEqual([0, 0, 1, 1, 3])
  })

  test.each([
    [3, null],
    [1, 1],
  ])('of the track to %i skulls, a late kill takes one of those', (left, frenzyFrom) => {
    const game = arena()
    game.end()
    game.leaveSkulls(left)
    game.play(late(2, 11))
    expect([skullsLeft(game.state()), game.state().table.frenzyFrom]).toEqual([
      left - 1,
      frenzyFrom,
    ])
  })

  test('that changes nothing, a late attack does just what it would have, all through random play', () => {
    const game = arena({ seed: 4 })
    const context = { rulings: game.rulings(), override: true }
    const after = (state, commands) =>
      commands.reduce((now, command) => preview({ play }, now, command, context).state, state)
    const books = ({ table, killed }) => ({ ...table, lastHit: null, killed })
    let lateKills = 0
    function check(state) {
      if (!state.lastTurn) return false
      const attack = late((lastSeat(state) + rollDie(3, game.random)) % 4, rollDie(6, game.random))
      const corrections = [
        ...state.table.boards.map((board, seat) => ({ type: 'retype', seat, board })),
        { type: 'retype-track', track: state.table.track },
      ]
      const plain = after(state, [attack])
      expect(books(after(state, [...corrections, attack]))).toEqual(books(plain))
      lateKills += plain.killed.length - state.killed.length
      return false
    }
    playOn(game, check, randomCorrection)
    expect(lateKills).toBeGreaterThan(5)
  })
})

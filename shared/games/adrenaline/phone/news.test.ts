import { expect, test } from 'vitest'
import { actorOf } from '../../../campaign/phone/permit'
import { seatView } from '../../../campaign/phone/seat-view'
import { NOW } from '../../../campaign/testing/table'
import { arena } from '../testing/arena'
import { permits } from './permits'

const viewOf = (game, seat) => seatView(game.journal, game.seats[seat].playerId)
const toYou = (game, seat) => viewOf(game, seat).news.map((one) => one.toYou)
const may = (game, seat, command) => permits(game.state(), command, game.seats[seat].playerId)

test('a phone is told what each action did to its own player, latest first', () => {
  const game = arena()
  game.hit(1, 3, 1)
  game.hit(2, 2)
  expect(toYou(game, 1).slice(0, 2)).toEqual([
    null,
    'You take 3 damage and 1 mark from Violet. 8 more would kill you.',
  ])
  game.hit(1, 7)
  expect(toYou(game, 1)[0]).toBe('You take 8 damage from Violet. That is the killshot.')
  game.end()
  expect(toYou(game, 1)[0]).toMatch(/^Violet killed you\./)
  expect(toYou(game, 0)[0]).toBe('You score 9 points for Sprog.')
  game.undo()
  expect(toYou(game, 1)[0]).toMatch(/That is the killshot/)
})

test('the news begins after the player’s own last tap', () => {
  const game = arena()
  game.hit(1, 3)
  const command = { type: 'tagback', seat: 1 }
  const play = { type: 'play', matchId: game.matchId(), command, override: false }
  game.journal.commit(game.journal.prepare(play, NOW, actorOf(game.seats[1].playerId)))
  expect(viewOf(game, 1).news).toEqual([])
  expect(toYou(game, 0)[0]).toBe('You take 1 mark from Sprog.')
})

test('a Tagback can be thrown after End turn, until the next attack', () => {
  const game = arena()
  game.hit(2, 3)
  game.end()
  const { tagback } = viewOf(game, 2).side
  expect(tagback.label).toBe('Throw a Tagback Grenade at Violet')
  game.play(tagback.command)
  expect(game.board(0).marks[2]).toBe(1)
  game.hit(3, 1)
  expect(viewOf(game, 2).side.tagback).toBeNull()
})

test('the powerup kept on spawning is entered from the phone', () => {
  const game = arena({ tracksGear: true })
  const [red] = viewOf(game, 0).side.turn.keptPowerup
  expect([may(game, 0, red.command), may(game, 1, red.command)]).toEqual([true, false])
  game.play(red.command)
  expect(viewOf(game, 0).side).toMatchObject({
    stock: { powerups: ['red'] },
    turn: { keptPowerup: [] },
  })
})

test('in scoring only each victim hands in a board, and the killer scores the turn', () => {
  const game = arena({ tracking: 'killshots' })
  for (const victim of [1, 2]) {
    const damage = Array(11).fill(3)
    const read = {
      type: 'killshot',
      turn: game.state().table.turn,
      victim,
      damage,
      overkill: false,
    }
    expect(may(game, victim, { ...read, endsTurn: true })).toBe(false)
    expect([0, victim].map((seat) => may(game, seat, { ...read, endsTurn: false }))).toEqual([
      false,
      true,
    ])
    game.play({ ...read, endsTurn: false })
  }
  const { prompt, side } = viewOf(game, 3)
  expect(prompt).toBe('Score your killshot')
  expect([0, 3].map((seat) => may(game, seat, side.scoring.command))).toEqual([false, true])
  game.play(side.scoring.command)
  expect(game.points()).toEqual([0, 0, 0, 19])

  game.run({ type: 'stop', matchId: game.matchId() })
  const retype = (change) => ({ type: 'retype', seat: 0, board: { ...game.board(0), ...change } })
  expect(may(game, 0, retype({ damage: [1] }))).toBe(true)
  expect(may(game, 0, retype({ adjustment: 5 }))).toBe(false)
  expect(may(game, 1, retype({ damage: [1] }))).toBe(false)
})

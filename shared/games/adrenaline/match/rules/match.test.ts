import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { standings } from '../../../../campaign/season/standings'
import { adrenaline } from '../../game'
import { nextStarter } from '../../roster/line-up'
import { arena } from '../../testing/arena'
import { playOn, startNext } from '../../tools/random-play'
import { actionsOf } from '../words/prompts'
import { isKilled, isOverkilled } from '../../data/board'

const matches = fc.record({
  seed: fc.integer({ min: 1, max: 1e6 }),
  players: fc.integer({ min: 3, max: 6 }),
  skulls: fc.integer({ min: 5, max: 8 }),
  ending: fc.constantFrom('frenzy', 'sudden-death'),
  dlc: fc.boolean(),
})

test('random matches keep every limit, reach their end, and undo to their start', () => {
  const property = fc.property(matches, (options) => {
    const game = arena(options)
    const atStart = game.state()
    const { history } = game.journal.contents
    const depth = history.inForce.length
    playOn(game, ({ table }) => {
      for (const { damage, killshotAt, marks } of table.boards) {
        expect(damage.length).toBeLessThanOrEqual(killshotAt + 1)
        expect(Math.max(...marks)).toBeLessThanOrEqual(3)
      }
      const rush = game.attempt({ type: 'rush', purpose: 'weapon' })
      const killed = (boards) => boards.map(isKilled)
      if (rush.ok)
        expect(killed(rush.state.matches[game.matchId()].state.table.boards)).toEqual(
          killed(table.boards),
        )
      return false
    })
    expect(game.state().table.track.length).toBeGreaterThanOrEqual(options.skulls)
    game.finish()
    while (history.inForce.length > depth) game.undo()
    expect(game.state()).toEqual(atStart)
  })
  fc.assert(property, { seed: 4, numRuns: 8 })
})

test('scoring only gives the same result as tracking every hit', () => {
  const property = fc.property(matches, (options) => {
    const full = arena(options)
    const brief = arena({ ...options, tracking: 'killshots' })
    const { players } = options
    while (!full.state().table.isOver) {
      for (let shot = 0; shot < 2; shot++) {
        const target = (full.active() + 1 + Math.floor(full.random() * (players - 1))) % players
        if (options.dlc && full.random() < 0.3) full.rush()
        full.hit(target, 1 + Math.floor(full.random() * 4), Math.floor(full.random() * 2))
      }
      // The group reads the plastic tokens off each board that took a killshot.
      const { victims } = full.state().table
      for (const victim of victims) {
        const { damage } = full.board(victim)
        const entry = {
          victim,
          damage,
          overkill: isOverkilled(full.board(victim)),
          endsTurn: victim === victims.at(-1),
        }
        brief.play({ type: 'killshot', turn: brief.state().table.turn, ...entry })
      }
      full.end()
      if (brief.state().table.awaitsFlips) {
        const seats = full
          .state()
          .table.boards.flatMap(({ damage }, seat) => (damage.length ? [] : seat))
        brief.play({ type: 'flip', seats })
      }
    }
    if (!brief.state().table.isOver) brief.play({ type: 'end-frenzy' })
    for (let seat = 0; seat < players; seat++)
      brief.correct(seat, { damage: full.board(seat).damage })
    expect(adrenaline.result(brief.state(), brief.rulings())).toEqual(
      adrenaline.result(full.state(), full.rulings()),
    )
  })
  fc.assert(property, { seed: 5, numRuns: 25 })
})

test('undoing the turn that took the last skull by overkill takes all of it back', () => {
  const game = arena()
  game.leaveSkulls(1)
  game.rush()
  game.correct(1, { killshotAt: 9 })
  game.hit(1, 10)
  const before = game.state()
  game.end()
  expect(game.points()).toEqual([9, 0, 0, 0])
  expect(game.state().table).toMatchObject({
    frenzyFrom: 1,
    boards: [{ marks: [0, 1, 0, 0] }, { killshotAt: 11, deaths: 1, flipped: true }, {}, {}],
  })
  game.undo()
  expect(game.state()).toEqual(before)
  game.undo()
  expect(game.board(0).killshotAt).toBe(10)
})

test.each([
  [0, [1, 2, 2, 2]],
  [2, [1, 1, 1, 2]],
  [3, [1, 1, 1, 1]],
])('when seat %i takes the last skull, frenzy actions are %j', (taker, counts) => {
  const game = arena()
  game.leaveSkulls(1)
  while (game.active() !== taker) game.end()
  game.hit(1, 11)
  game.end()
  expect([0, 1, 2, 3].map((seat) => actionsOf(game.state(), seat).count)).toEqual(counts)
})

test.each([
  ['one', 28],
  ['each', 29],
])('with the multi-kill ruling "%s", three kills earn %i', (value, points) => {
  const game = arena({ rulings: { 'multi-kill': value } })
  game.hit([1, 2, 3], 11)
  game.end()
  expect(game.points()[0]).toBe(points)
})

test('a repeated End turn ends one turn', () => {
  const game = arena()
  game.end()
  expect(game.attempt({ type: 'end-turn', turn: 0 }).kind).toBe('stale')
})

describe('gear', () => {
  test('a powerup pays for a cube that is lacking, or first if asked', () => {
    const game = arena()
    const grab = (weapon, powerupsFirst) => ({
      type: 'grab',
      seat: 0,
      weapon,
      drop: null,
      powerupsFirst,
    })
    expect(game.play(grab('lock-rifle', false)).text).toContain('for 1 blue')
    expect(game.attempt(grab('whisper', false)).message).toBe(
      'That costs 1 blue and 1 yellow, and is 1 blue short.',
    )
    for (const colour of ['blue', 'yellow']) game.play({ type: 'powerup', seat: 0, colour, by: 1 })
    game.play(grab('whisper', true))
    expect(game.state().gear[0]).toMatchObject({
      ammo: { blue: 0, yellow: 1 },
      powerups: { blue: 0, yellow: 0 },
    })
  })

  test('3 cubes and 3 powerups are the limits, with a fourth powerup on respawning', () => {
    const game = arena()
    const take = (type) => ({ type, seat: 1, colour: 'red', by: 1 })
    for (const type of ['cube', 'cube', 'powerup', 'powerup', 'powerup']) game.play(take(type))
    expect([game.attempt(take('cube')).rule, game.attempt(take('powerup')).rule]).toEqual([
      'Ammo',
      'Powerups',
    ])
    game.hit(1, 11)
    game.end()
    game.play(take('powerup'))
    expect(game.attempt(take('powerup')).rule).toBe('Powerups')
  })
})

describe('the league', () => {
  function oneMatch() {
    const game = arena({ ending: 'sudden-death' })
    game.leaveSkulls(1)
    game.hit(3, 2, 0, 2)
    game.hit(3, 9)
    game.end()
    game.finish()
    return game
  }
  const table = (game) => standings(game.journal.state).map(({ name, points }) => [name, points])

  test('places earn the ruling’s points, and a shared place earns them for each', () => {
    const game = oneMatch()
    expect(table(game)).toEqual([
      ['violet', 5],
      ['banshee', 3],
      ['sprog', 2],
      ['dozer', 2],
    ])
    game.run({
      type: 'set-rulings',
      rulings: { ...game.rulings(), 'league-points': [9, 1, 0, 0, 0, 0] },
    })
    expect(table(game)).toEqual([
      ['violet', 9],
      ['banshee', 1],
      ['sprog', 0],
      ['dozer', 0],
    ])
  })

  test('the start passes on each match, over one played without the app and a player who left', () => {
    const game = oneMatch()
    const ids = game.seats.map(({ playerId }) => playerId)
    expect(nextStarter(game.campaign(), ids)).toBe(ids[1])
    expect(nextStarter(game.campaign(), ids.slice(1))).toBe(ids[1])
    const { result } = game.campaign().matches[0]
    game.run({ type: 'record', matchId: 'typed', title: 'At the club', result, planId: null })
    startNext(game, { dlc: true, skulls: 5, ending: 'frenzy', tracking: 'hits' })
    expect(game.state().fighters[0].playerId).toBe(ids[2])
    expect(adrenaline.careers(game.campaign())[0].rows[0]).toEqual([
      'violet',
      2,
      2,
      32,
      16,
      '1+',
      '?',
    ])
  })
})

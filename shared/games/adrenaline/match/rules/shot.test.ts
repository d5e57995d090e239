import { describe, expect, test } from 'vitest'
import { rollDie } from '../../../../core/dice'
import { standInWeapon } from '../../data/cards'
import { EFFECTS } from '../../data/effects'
import { arena } from '../../testing/arena'
import { randomShot } from '../../tools/random-play'
import { followUpOffers } from '../offers/follow-ups'
import { shotOffers, startAiming } from '../offers/shot'
import { reloadOffers } from '../offers/turn'

const shot = (weapon, effects) => ({ type: 'shot', weapon, effects, powerupsFirst: false })
const grab = (weapon) => ({ type: 'grab', seat: 0, weapon, drop: null, powerupsFirst: false })

test('there are 45 effects', () => {
  expect(Object.values(EFFECTS).flat()).toHaveLength(45)
})

test.each([1, 2, 3])(
  'seed %i: a named shot leaves the boards that its damage and marks by hand do',
  (seed) => {
    const table = arena({ players: 6, skulls: 8, seed })
    const fired = new Set()
    for (let shots = 0; shots < 120; shots++) {
      // Boards that are nearly full, with marks waiting, are where order matters.
      for (let seat = 1; seat < 6; seat++) {
        table.correct(seat, {
          damage: Array(rollDie(11, table.random) - 1).fill(0),
          marks: [rollDie(4, table.random) - 1, 0, 0, 0, 0, 0],
        })
      }
      const before = table.state()
      const command = randomShot(
        { ...before, gear: before.gear.map((one) => ({ ...one, used: [] })) },
        table.random,
      )
      if (!table.attempt(command).ok) continue
      table.play(command)
      const named = table.state().table
      table.undo()
      expect(table.state()).toEqual(before)

      const takes = new Map()
      for (const { id, groups } of EFFECTS[command.weapon].filter(
        ({ id }) => id in command.effects,
      )) {
        fired.add(`${command.weapon} ${id}`)
        for (const [index, { damage, marks }] of groups.entries()) {
          for (const seat of command.effects[id][index]) {
            const [oldDamage, oldMarks] = takes.get(seat) ?? [0, 0]
            takes.set(seat, [oldDamage + damage, oldMarks + marks])
          }
        }
      }
      for (const [seat, [damage, marks]] of takes) table.hit(seat, damage, marks)
      expect(table.state().table.boards).toEqual(named.boards)
      expect(table.state().table.victims).toEqual(named.victims)
    }
    expect(fired.size).toBeGreaterThan(35)
  },
)

test('each board is told beforehand what it would take, and whether it dies', () => {
  const table = arena()
  table.correct(1, { damage: Array(8).fill(2), marks: [1, 0, 0, 0] })
  const aiming = { weapon: 'plasma-gun', effects: ['basic', 'charged-shot'], taps: [] }
  expect(shotOffers(table.state(), aiming).boards).toMatchObject([
    { isCandidate: false, impact: null },
    { isCandidate: true, impact: { damage: 3, fromMarks: 1, effect: 'overkill' } },
    { impact: { damage: 3, fromMarks: 0, effect: null } },
    { isCandidate: true },
  ])
  expect(shotOffers(table.state(), { ...aiming, taps: [1] })).toMatchObject({
    open: null,
    objection: null,
  })
})

test.each([
  [
    'the focused target on the tripod',
    'machine-gun',
    { basic: [[1, 2]], 'focus-shot': [[1]], 'turret-tripod': [[1]] },
    false,
  ],
  [
    'the other one and a new one on it',
    'machine-gun',
    { basic: [[1, 2]], 'focus-shot': [[1]], 'turret-tripod': [[2, 3]] },
    true,
  ],
  ['two new ones on it', 'machine-gun', { basic: [[1]], 'turret-tripod': [[2, 3]] }, false],
  ['High Voltage alone', 'thor', { basic: [[1]], 'high-voltage': [[2]] }, false],
  ['an alternate with the basic', 'shotgun', { basic: [[1]], 'long-barrel': [[2]] }, false],
  ['an empty first square', 'flamethrower', { barbecue: [[], [2]] }, true],
  ['two empty squares', 'flamethrower', { barbecue: [[], []] }, false],
  [
    'a warhead without its target',
    'rocket-launcher',
    { basic: [[1]], 'fragmenting-warhead': [[2]] },
    false,
  ],
  ['oneself', 'whisper', { basic: [[0]] }, false],
])('aiming: %s', (_, weapon, effects, isAllowed) => {
  expect(arena().attempt(shot(weapon, effects)).ok).toBe(isAllowed)
})

describe('with ammo tracked', () => {
  test('a shot pays its extra cubes and unloads, and the turn’s end offers what can be paid', () => {
    const table = arena({ tracksGear: true })
    table.play(grab('lock-rifle'))
    table.play(grab('shockwave'))
    table.play(shot('lock-rifle', { basic: [[1]], 'second-lock': [[2]] }))
    table.play(shot('shockwave', { basic: [[1]] }))
    expect(table.state().gear[0].ammo).toEqual({ red: 0, blue: 0, yellow: 1 })
    expect(table.attempt(shot('lock-rifle', { basic: [[1]] })).message).toContain('not loaded')
    expect(reloadOffers(table.state()).map(({ command }) => command.reload)).toEqual([
      ['shockwave'],
    ])

    table.play({ type: 'tile', cubes: ['blue', 'blue'], powerup: 'red' })
    const [both] = reloadOffers(table.state())
    table.play({ type: 'end-turn', turn: 0, reload: both.command.reload })
    expect(table.state().gear[0]).toMatchObject({
      ammo: { red: 0, blue: 0, yellow: 0 },
      powerups: { red: 1 },
      weapons: Array(3).fill({ loaded: true }),
    })
  })

  test('a tile’s cubes past the limit are wasted', () => {
    const table = arena({ tracksGear: true })
    const tile = { type: 'tile', cubes: ['blue', 'red', 'red'], powerup: null }
    table.play(tile)
    expect(table.play(tile).text).toContain('(2 red wasted)')
    expect(table.state().gear[0].ammo).toEqual({ red: 3, blue: 3, yellow: 1 })
  })

  test('a Scope and a Tagback are offered only to those who can pay for them', () => {
    const table = arena({ tracksGear: true })
    table.hit(2, 1)
    expect(followUpOffers(table.state())).toEqual([])
    for (const seat of [0, 2]) table.play({ type: 'powerup', seat, colour: 'red', by: 1 })
    const followUps = followUpOffers(table.state())
    for (const { command } of followUps.toReversed()) table.play(command)
    expect([table.board(2).damage, table.board(0).marks[2]]).toEqual([[0, 0], 1])
    expect([table.state().gear[0].ammo.red, followUpOffers(table.state())]).toEqual([0, []])
  })
})

test('marks entered before their shot’s damage are not cashed by it', () => {
  const table = arena()
  table.correct(1, { marks: [2, 0, 0, 0] })
  table.hit(1, 0, 2)
  table.play({ type: 'attack', attacker: 0, targets: [1], damage: 1, marks: 0, joins: 'same' })
  expect([table.board(1).damage.length, table.board(1).marks[0]]).toEqual([3, 2])
})

test('a late attack keeps this turn’s shot, Tagback and Scope as they were', () => {
  const table = arena()
  table.end()
  table.play(shot('lock-rifle', { basic: [[2]], 'second-lock': [[3]] }))
  for (const type of ['tagback', 'scope']) table.play({ type, seat: 2 })
  const boards = table.state().table.boards.slice(1, 3)
  table.play({ type: 'late-attack', targets: [3], damage: 1, marks: 0 })
  expect(table.state().table.boards.slice(1, 3)).toEqual(boards)
  expect(boards[1]).toMatchObject({ damage: [1, 1, 1], marks: [0, 1, 0, 0] })
})

test('an own weapon that is typed in during a match is preloaded, and fires with its rush', () => {
  const table = arena({ tracksGear: true })
  const effect = {
    name: 'Basic',
    replacesBasic: false,
    extra: [],
    costsRush: false,
    words: '',
    targets: 1,
    among: 'any',
    damage: 2,
    marks: 0,
  }
  const effects = [
    effect,
    { ...effect, name: 'Twist', costsRush: true, among: 'basic', damage: 1, marks: 1 },
  ]
  const ownWeapon = {
    ...standInWeapon('violet', 0),
    id: 'typed',
    reload: ['blue', 'yellow'],
    effects,
  }
  const { character, ability } = table.seats[0]
  table.play({ type: 'correct-fighter', seat: 0, character, ability, ownWeapon })
  table.play(
    shotOffers(table.state(), { ...startAiming('own'), effects: ['basic', 'own-1'], taps: [2] })
      .command,
  )
  expect([table.state().gear[0].ammo.yellow, table.board(0).killshotAt]).toEqual([0, 10])
  expect(table.board(2)).toMatchObject({ damage: [0, 0, 0], marks: [1, 0, 0, 0] })
})

import { describe, expect, test } from 'vitest'
import { rosterSeating, seatingOffers } from '../../roster/edit'
import { lineUp } from '../../roster/line-up'
import { arena } from '../../testing/arena'
import { emptyBoard } from '../../data/board'

const HIT = { type: 'attack', attacker: 0, targets: [1], damage: 1, marks: 0 }
const KILLSHOT = {
  type: 'killshot',
  turn: 0,
  victim: 1,
  damage: Array(11).fill(0),
  overkill: false,
  endsTurn: true,
}
const grabbing = (weapon, drop) => ({ type: 'grab', seat: 0, weapon, drop, powerupsFirst: false })
const correcting = (change) => ({ type: 'retype', seat: 0, board: { ...emptyBoard(4), ...change } })

function inFrenzy() {
  const game = arena()
  game.leaveSkulls(0)
  game.end()
  return game
}

function awaitingFlips() {
  const game = arena({ tracking: 'killshots' })
  game.leaveSkulls(1)
  game.play(KILLSHOT)
  game.play({ type: 'set-tracking', tracking: 'hits' })
  return game
}

function holdingOne() {
  const game = arena()
  game.play(grabbing('shockwave', null))
  return game
}

const scoringOnly = () => arena({ tracking: 'killshots' })

test.each([
  ['an attack with scoring only', scoringOnly, HIT, 'Tracking'],
  ['a rush with scoring only', scoringOnly, { type: 'rush', purpose: 'weapon' }, 'Tracking'],
  [
    'ending a turn with no killshot in scoring only',
    scoringOnly,
    { type: 'end-turn', turn: 0 },
    'Tracking',
  ],
  ['reading a killshot off a tracked board', arena, KILLSHOT, 'Tracking'],
  ['an attack before the flips', awaitingFlips, HIT, 'Final frenzy'],
  ['passing over tracked frenzy turns', inFrenzy, { type: 'end-frenzy' }, 'Final frenzy'],
  [
    'dropping a weapon with room to spare',
    holdingOne,
    grabbing('sledgehammer', 'shockwave'),
    'Weapons',
  ],
  ['giving the turn to who has it', arena, { type: 'set-turn', seat: 0 }, 'Turn order'],
  ['correcting in a board’s own damage', arena, correcting({ damage: [0] }), 'Damage'],
  ['correcting in a board’s own mark', arena, correcting({ marks: [1, 0, 0, 0] }), 'Damage'],
  [
    'a rush tile without the DLC',
    () => arena({ dlc: false }),
    correcting({ killshotAt: 10 }),
    'Killshot',
  ],
])('%s is refused, and can be overruled', (_, begin, command, rule) => {
  const game = begin()
  expect(game.attempt(command)).toMatchObject({ kind: 'rule', rule })
  expect(game.play(command, { override: true }).text).toMatch(/^Overruled/)
})

test('a board that was overruled can be corrected again without overruling', () => {
  const game = arena({ dlc: false })
  game.play(correcting({ damage: [0], killshotAt: 10 }), { override: true })
  expect(game.correct(0, { deaths: 2 }).text).toContain('2 skulls')
})

describe('starting and seating', () => {
  test('a character cannot start with another’s card', () => {
    const game = arena()
    const [first, second, ...rest] = game.seats
    const seats = [{ ...first, ownWeapon: second.ownWeapon }, second, ...rest]
    const setup = { dlc: true, skulls: 5, ending: 'frenzy', tracking: 'hits', seats }
    expect(() => game.start(setup)).toThrow('Violet has another character’s card.')
  })

  test('a seventh player is offered a seat, and given one, only once another sits out', () => {
    const game = arena({ players: 6 })
    const seventh = game.addPlayer('Gus')
    const six = game.seats.map(({ playerId }) => playerId)
    const { players } = game.campaign()
    const seat = (ids) => game.editRoster({ type: 'seat', ...rosterSeating(players, ids) })
    const canSit = () =>
      !seatingOffers(players, game.campaign().roster).waiting.find(({ id }) => id === seventh)
        .objection
    expect(canSit()).toBe(false)
    expect(() => seat([...six, seventh])).toThrow('3 to 6 players')
    seat(six.slice(1))
    expect(canSit()).toBe(true)
    seat([...six.slice(1), seventh])
    expect(lineUp(game.campaign()).at(-1).name).toBe('Gus')
  })
})

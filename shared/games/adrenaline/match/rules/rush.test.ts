import { expect, test } from 'vitest'
import { standInWeapon } from '../../data/cards'
import { arena } from '../../testing/arena'

const EFFECT = {
  name: 'Twist',
  replacesBasic: false,
  extra: [],
  costsRush: true,
  words: '',
  targets: 1,
  among: 'any',
  damage: 1,
  marks: 0,
}

/** Sprog's turn, and his own weapon's one effect costs a rush. */
function sprogToPlay() {
  const game = arena()
  const { character, ability } = game.seats[1]
  const ownWeapon = { ...standInWeapon(character, 0), id: 'typed', effects: [EFFECT] }
  game.play({ type: 'correct-fighter', seat: 1, character, ability, ownWeapon })
  game.end()
  const shot = { type: 'shot', weapon: 'own', effects: { basic: [[2]] }, powerupsFirst: false }
  return {
    game,
    rush: () => game.rush('weapon'),
    rushActions: () => game.rush('actions'),
    fire: () => game.play(shot),
    late: () => game.play({ type: 'late-attack', targets: [3], damage: 1, marks: 0 }),
    round: () => game.seats.forEach(() => game.end()),
    tileBack: () => game.correct(1, { killshotAt: 11 }),
  }
}

test.each([
  ['fire', 1],
  ['rush fire', 1],
  ['rush fire fire', 2],
  ['rush rush fire fire', 2],
  ['rushActions fire', 2],
  ['rush round fire', 2],
  ['rush tileBack fire', 1],
  ['rush late fire', 1],
  ['rush fire late fire', 2],
  ['fire late fire', 2],
])('“%s” moves the rush tile %i', (steps, spaces) => {
  const acts = sprogToPlay()
  for (const step of steps.split(' ')) acts[step]()
  expect(acts.game.board(1).killshotAt).toBe(11 - spaces)
})

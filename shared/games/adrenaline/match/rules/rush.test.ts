import { expect, test } from 'vitest'
import { preview } from '../../../../core/preview'
import { standInWeapon } from '../../data/cards'
import { arena } from '../../testing/arena'
import { rushOffers } from '../offers/turn'
import { play } from '../play'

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

test.each([
  ['fire', true],
  ['rush fire', true],
  ['fire late', true],
  ['rush', false],
  ['rushActions', false],
  ['fire round', false],
  ['fire tileBack', false],
])('after “%s”, a rush for a weapon is questioned: %s', (steps, isQuestioned) => {
  const acts = sprogToPlay()
  for (const step of steps.split(' ')) acts[step]()
  const { killshotAt } = acts.game.board(1)
  const { cost, objection, command } = rushOffers(acts.game.state()).at(-1)
  const context = { rulings: acts.game.rulings(), override: false }
  const { outcome, state } = preview({ play }, acts.game.state(), command, context)
  expect([!!objection, !outcome.ok, cost === 'already paid']).toEqual(Array(3).fill(isQuestioned))
  expect(state.table.boards[1].killshotAt).toBe(isQuestioned ? killshotAt : killshotAt - 1)
})

test('after a shot that paid its rush, the actions can be rushed, and the table can overrule', () => {
  const { game, fire, rushActions } = sprogToPlay()
  fire()
  rushActions()
  const command = { type: 'rush', purpose: 'weapon' }
  expect(game.attempt(command).message).toContain('Sprog’s shot has already paid its rush')
  const overruled = preview({ play }, game.state(), command, {
    rulings: game.rulings(),
    override: true,
  })
  expect(overruled.state.table.boards[1].killshotAt).toBe(8)
})

import { expect, test } from 'vitest'
import { fightOf, gang, survivors } from '../../testing/fights'
import { aimedAt, attackOffers } from './attack'

const at = (...ids) => ids.map((fighter) => ({ fighter, result: null }))

function offersOf(weapon, changes, phase = 'shooting') {
  const fight = fightOf([survivors({ weapons: [weapon] }), gang({ miniatures: 2, resilience: 1 })])
  fight.play({ type: 'correct-turn', turn: 1, phase, active: 0 })
  const pending = {
    attacker: 0,
    arm: '',
    engaging: true,
    targets: at(1, 2),
    dice: [],
    shares: null,
  }
  return attackOffers(fight.state(), { ...pending, ...changes }, fight.rulings())
}

const dice = [['hit', 'hit', 'hit'], ['defence'], []]

test('Burst shares its hits evenly until the player moves them', () => {
  expect(offersOf('uzi', { dice })).toMatchObject({
    shares: [2, 1],
    uncancelled: [1, 1],
    unsharedHits: 0,
  })
  expect(offersOf('uzi', { dice, shares: [0, 1] })).toMatchObject({
    uncancelled: [0, 1],
    unsharedHits: 2,
  })
})

test('Blast repeats its hits for each target', () => {
  expect(offersOf('grenade-launcher', { dice })).toMatchObject({
    shares: [3, 3],
    uncancelled: [2, 3],
  })
})

test('only the dice that were rolled are recorded', () => {
  expect(offersOf('uzi', {})).toMatchObject({
    uncancelled: null,
    record: { command: { rolled: null } },
  })
  expect(offersOf('uzi', { dice: [[null, 'surge']] }).record.command.rolled).toEqual(['surge'])
})

test.each([
  ['shooting', 'rifle', false],
  ['melee', 'melee-two-handed-weapon', true],
])('in the %s phase the usual arm is %s, and only a blow is engaging', (phase, arm, engaging) => {
  expect(offersOf('rifle', { targets: at(1) }, phase).record.command).toMatchObject({
    arm,
    engaging,
  })
})

test('a second tap leaves a miniature out, but adds another zombie', () => {
  expect(aimedAt({ targets: at(1, null) }, 1)).toEqual(at(null))
  expect(aimedAt({ targets: at(1, null) }, null)).toEqual([...at(1, null), { fighter: null }])
})

import { expect, test } from 'vitest'
import { arena } from '../../testing/arena'
import { keptPowerupOffers } from '../offers/gear'
import { reloadableWeapons } from '../rules/weapons'
import { turnEndSteps } from './reminders'

test('a reload is asked about, and offered late, only if it can be paid', () => {
  const game = arena({ tracksGear: true })
  const lastStep = () => turnEndSteps(game.state()).at(-1).text
  const reloadable = () => reloadableWeapons(game.state(), 0).map(({ id }) => id)
  game.play({ type: 'fire', seat: 0, weapon: 'own' })
  expect([lastStep(), reloadable()]).toEqual(['Reload 1 weapon?', ['own']])
  game.play({ type: 'cube', seat: 0, colour: 'red', by: -1 })
  expect([lastStep(), reloadable()]).toEqual(['Use Violet’s ability', []])
  game.play({ type: 'powerup', seat: 0, colour: 'red', by: 1 })
  expect(reloadable()).toEqual(['own'])
})

test('an empty hand is asked for its first powerup on its first turn alone', () => {
  const game = arena({ players: 3, tracksGear: true })
  game.play({ type: 'powerup', seat: 1, colour: 'red', by: 1 })
  const asked = []
  while (asked.length < 4) {
    asked.push(keptPowerupOffers(game.state(), game.active()).length > 0)
    game.end()
  }
  expect(asked).toEqual([true, false, true, false])
  expect(keptPowerupOffers(arena().state(), 0)).toEqual([])
})

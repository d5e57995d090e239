import { expect, test } from 'vitest'
import { attackWith, fightOf, gang, survivors, teamOf } from '../../testing/fights'
import { profileOf } from '../lookups'
import { creditOffers, killerOffers, teamCorrections, weaponCounts } from './corrections'

const labels = (offers) => offers.map(({ label }) => label)
const chosen = (offers) => labels(offers.filter(({ isChosen }) => isChosen))
const first = (fight) => profileOf(fight.state(), 0)

test('a killer is nobody, the zombies, a rival team or one of its miniatures', () => {
  const fight = fightOf([survivors({ miniatures: 2 }), gang({})])
  const offers = () => killerOffers(fight.state(), first(fight))
  fight.harm(0, 'slain', 'zombies')
  expect(labels(offers())).toEqual(['By whom?', 'By zombies', 'By motorcycle-gang', 'By #1 Card'])
  expect(chosen(offers())).toEqual(['By zombies'])
  fight.play(offers()[3].command)
  expect(chosen(offers())).toEqual(['By #1 Card'])
  expect(fight.state().fighters[0]).toMatchObject({ slainBy: 1, killer: 2 })
})

test('a second tap takes a miniature’s credit back, and leaves the kill with its team', () => {
  const fight = fightOf([survivors({}), gang({ miniatures: 2 })])
  const offers = () => creditOffers(fight.state(), first(fight))
  expect(offers()).toEqual([])
  fight.harm(0, 'slain', 1)
  fight.play(offers()[1].command)
  expect(chosen(offers())).toEqual(['Credit #2 of Card'])
  fight.play(offers()[1].command)
  expect([chosen(offers()), offers().length]).toEqual([[], 2])
})

test('a one-use weapon counts those spent, a gun its Reload counters, and a blade nothing', () => {
  const fight = fightOf([survivors({ weapons: ['molotov', 'uzi', 'machete'] })])
  const counts = () => weaponCounts(first(fight), fight.rulings())
  fight.play(attackWith('molotov'))
  fight.play(counts()[1].offerFor(3).command)
  expect(counts()).toMatchObject([
    { label: expect.stringMatching(/^Molotov.*: spent$/), count: 1 },
    { label: 'UZI: Reload counters', count: 3 },
  ])
  fight.play(counts()[0].offerFor(0).command)
  expect(fight.state().fighters[0].spent).toEqual([])
})

test('a team is asked only for the values that it has a use for', () => {
  const fight = fightOf([survivors({}), teamOf('zombie-team', [])], { scenario: 'last-stand' })
  const asked = (side) =>
    labels(Object.values(teamCorrections(fight.state(), side, fight.rulings())).flat())
  const common = ['Other VP', 'Grit', 'All Hope Lost! used']
  expect(asked(0)).toEqual([...common, 'Desperation used', 'Extra card from Numbers'])
  expect(asked(1)).toEqual([...common, 'Plain zombies on the table'])
})

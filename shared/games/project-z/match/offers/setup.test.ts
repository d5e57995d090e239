import { expect, test } from 'vitest'
import { listTeams } from '../../roster/state'
import { SCENARIOS } from '../../scenarios/built-in'
import { fightOf, gang, survivors } from '../../testing/fights'
import { seatTeams } from './seating'
import { setupOffers } from './setup'

test('in a Breakthrough the team in the first zone carries the Loot, and has one card more', () => {
  const fight = fightOf([survivors({}, {}, {}), gang({}, {}, {})])
  const seated = seatTeams(listTeams(fight.campaign()), [], { survivors: 1 })
  const choices = { agreed: 3, cards: {}, carriers: { 'motorcycle-gang': [2] } }
  const offersIn = (scenario) => setupOffers([], scenario, seated, choices, fight.rulings())
  const { seats, carriers } = offersIn(SCENARIOS[4])
  expect(seats.map(({ unitIds }) => unitIds.length)).toEqual([2, 3])
  expect(carriers).toMatchObject({ team: { id: 'motorcycle-gang' }, chosen: [2], due: 3 })
  expect(offersIn(SCENARIOS[0]).carriers).toBeUndefined()
})

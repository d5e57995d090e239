import { expect, test } from 'vitest'
import { VENDING_MACHINE } from './data/card'
import { teamMarkdown } from './roster/summary'
import { fightOf, gang, survivors } from './testing/fights'

const holding = () => ({ ...survivors({}), survival: [VENDING_MACHINE] })

test('the log names a Survival card as it is played, but not as it is taken back', () => {
  const fight = fightOf([holding(), gang({})])
  const set = (state) => fight.play({ type: 'survival', side: 0, slot: 0, state }).text
  expect(set('played')).toBe('survivors: Vending Machine is played')
  expect(set('held')).toBe('Corrected by hand: survivors takes back a Survival card')
})

test('a team that is copied as Markdown has its Survival cards counted, and not named', () => {
  const team = holding()
  team.units[0].miniatures[0].stuff.push(VENDING_MACHINE)
  expect(teamMarkdown(team)).toContain('Survival cards: 2 in hand, the rest dealt')
  expect(teamMarkdown(team)).not.toContain(VENDING_MACHINE.title)
})

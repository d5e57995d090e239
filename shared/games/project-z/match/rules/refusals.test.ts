import { expect, test } from 'vitest'
import { fightOf, gang, survivors, teamOf } from '../../testing/fights'

const slay = (by) => ({ type: 'harm', fighter: 0, result: 'slain', from: 'melee', by })
const reload = (by) => ({ type: 'reload', fighter: 0, weapon: 'uzi', by })
const trade = (cards) => ({ type: 'all-hope-lost', side: 0, cards })
const give = { type: 'correct-marker', marker: 1, changes: { holder: 0 } }

// prettier-ignore
const CASES = [
  { what: 'harming one that has left', rule: 'Out of play', fighter: { escaped: true }, command: slay(1) },
  { what: 'a recovery off the table', rule: 'Out of play', fighter: { escaped: true, health: 'shocked' }, command: { type: 'recover', fighter: 0 } },
  { what: 'a reload by the Slain', rule: 'Out of play', fighter: { health: 'slain' }, command: reload('card') },
  { what: 'a roll to reload before Upkeep', rule: 'Upkeep', command: reload('roll') },
  { what: 'a kill of a team’s own', rule: 'Kills', command: slay(0) },
  { what: 'game-run zombies beside a Zombie Team', rule: 'Zombie Team', rival: teamOf('zombie-team', [{}]), command: slay('zombies') },
  { what: 'trading more than a hand', rule: 'All Hope Lost!', command: trade(6) },
  { what: 'trading no cards', rule: 'All Hope Lost!', command: trade(0) },
  { what: 'a marker’s value in a Breakthrough', rule: 'Breakthrough', command: { type: 'value-marker', marker: 0, value: 3 } },
  { what: 'handing Loot to the Shocked', rule: 'Loot', fighter: { health: 'shocked' }, command: give },
  { what: 'handing Loot to the Slain', rule: 'Loot', fighter: { health: 'slain' }, command: give },
]

test.each(CASES)('$what is refused, and can be overruled', ({ rule, fighter, rival, command }) => {
  const attackers = survivors({ miniatures: 2, traits: ['All Hope Lost!'], weapons: ['uzi'] })
  const fight = fightOf([attackers, rival ?? gang({})], { scenario: 'breakthrough' })
  fight.play({ type: 'correct-fighter', fighter: 0, changes: { reload: { uzi: 2 }, ...fighter } })
  const before = fight.state()
  expect(fight.attempt(command)).toMatchObject({ kind: 'rule', rule })
  fight.play(command, { override: true })
  expect(fight.state()).not.toEqual(before)
})

import { expect, test } from 'vitest'
import { VENDING_MACHINE } from '../data/card'
import { attackWith, fightOf, gang, survivors } from '../testing/fights'
import { whatItDid } from './news'
import { permits } from './permits'
import { viewFor } from './side'
import { allowedFor } from './teams'

function table(scenario?) {
  const team = survivors({ miniatures: 5, weapons: ['uzi'] }, { traits: ['Wounds (1)'] })
  team.units[0].miniatures[0].nickname = 'Dev'
  const fight = fightOf([team, gang({ title: 'Deacon', weapons: ['chain'] })], { scenario })
  const [own, rival] = fight.state().sides.map(({ playerId }) => playerId)
  function news(act) {
    const before = fight.state()
    act()
    return [own, rival].map((playerId) => whatItDid(before, fight.state(), playerId))
  }
  return { ...fight, own, rival, news }
}

test('a phone is told what befell its own miniatures, Loot and Grit', () => {
  const fight = table()
  fight.play({ type: 'pick-up', fighter: 0, marker: 1 })
  const blow = attackWith('melee-chain', {
    attacker: 6,
    targets: [{ fighter: 0, result: 'slain' }],
  })
  const acts = [
    () => fight.play(blow),
    () => fight.harm(1, 'shocked'),
    () => fight.harm(5, 'slain'),
    () => fight.harm(1, 'slain', 'zombies'),
    () => fight.next(),
  ]
  expect(acts.map(fight.news)).toEqual([
    ['Dev is Slain by #1 Deacon with Chain. You lose Loot B.', null],
    ['#2 with UZI is Shocked.', null],
    ['#6 Card now has 1 Wound.', null],
    ['#2 with UZI is Slain by zombies. Desperation gives you 1 Grit.', null],
    [null, null],
  ])
})

test('a phone attacks with its own miniatures, or with a zombie at them', () => {
  const fight = table()
  const may = (attacker, ...targets) =>
    permits(
      fight.state(),
      attackWith('any', { attacker, targets: targets.map((fighter) => ({ fighter })) }),
      fight.own,
    )
  expect([may(0, 6), may(null, 0), may(6, 0), may(null, 6), may(null, 0, 6)]).toEqual([
    true,
    true,
    false,
    false,
    false,
  ])
})

test('only a player in the game moves its turn on, and none cuts it short', () => {
  const fight = table()
  const step = { turn: 1, phase: 'initiative' }
  const commands = [
    { type: 'next', ...step },
    { type: 'initiative', turn: 1, side: 0, hits: null },
    { type: 'skip', ...step, to: 'upkeep' },
    { type: 'skip', ...step, to: 'count-up' },
  ]
  const open = (playerId) => commands.map((command) => permits(fight.state(), command, playerId))
  expect(open(fight.rival)).toEqual([true, true, true, false])
  expect(open('at-another-table')).toEqual([false, false, false, false])
})

test('a phone has the exit, and none of its rival’s Survival cards', () => {
  const fight = table('breakthrough')
  for (const side of [0, 1]) fight.play({ type: 'deal-survival', side, card: VENDING_MACHINE })
  const { side } = viewFor(fight.state(), fight.rulings(), fight.own)
  expect(side.fight.sides.map(({ survival }) => survival.length)).toEqual([1, 0])
  expect(allowedFor(side.fight, 0).outcomes.map(({ label }) => label)).toContain('Through the exit')
})

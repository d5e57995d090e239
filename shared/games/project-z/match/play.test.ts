import { describe, expect, test } from 'vitest'
import { projectZ } from '../game'
import { attackWith, fightOf, gang, survivors, teamOf } from '../testing/fights'
import { handSize } from './rules/grit'
import { promptTexts, promptsNow } from './words/prompts'
import { remindersFor } from './words/reminders'
import { Fight } from './state'

const told = (fight) => promptTexts(fight.state(), fight.rulings()).join(' ')
const reminded = (fight) =>
  [0, 1].flatMap((id) => remindersFor(fight.state(), id, fight.rulings())).map(({ title }) => title)

describe('the turn', () => {
  test('a repeated Next is stale', () => {
    const fight = fightOf([survivors({}), gang({})])
    fight.next()
    expect(fight.attempt({ type: 'next', turn: 1, phase: 'initiative' }).kind).toBe('stale')
  })

  test('escalation is announced, and its Upkeep uses the higher number', () => {
    const fight = fightOf([survivors({}), gang({})])
    fight.endTurn()
    fight.endTurn()
    fight.skip('upkeep')
    expect(told(fight)).toMatch(/^Escalation.*Place 8 zombies: 2 at each entry point/)
  })

  test('only escalation and a wave with zombies in it stand out', () => {
    const waves = (fight) => promptsNow(fight.state(), fight.rulings()).map(({ isWave }) => isWave)
    const fight = fightOf([survivors({}), gang({})])
    fight.play({ type: 'correct-turn', turn: 3, phase: 'upkeep', active: null })
    expect(waves(fight)).toEqual([true, true, false, false])
    fight.play({ type: 'correct-turn', turn: 6, phase: 'upkeep', active: null })
    expect(waves(fight)).toEqual([false, false])
    expect(waves(fightOf([{ ...survivors({}), name: 'Place Vendôme' }]))).toEqual([true, false])
  })

  test('a Zombie Team replaces the schedule, and its dead give the gang nothing', () => {
    const fight = fightOf([teamOf('zombie-team', [{}]), gang({})], {
      scenario: 'last-stand',
      rulings: { 'faction-vp': 'all' },
    })
    fight.skip('upkeep')
    expect(told(fight)).toContain('chooses how many')
    expect(told(fight)).not.toContain('Place')
    fight.harm(0, 'slain')
    expect(fight.scores()).toEqual([0, 1])
  })

  test('reminders are for this phase, and for miniatures in play', () => {
    const fight = fightOf([
      survivors({ traits: ['Hunter', 'Parry'] }),
      gang({ traits: ['Sneaky'] }),
    ])
    fight.next()
    expect(reminded(fight)).toEqual(['Hunter'])
    fight.harm(0, 'slain')
    expect(reminded(fight)).toEqual([])
    fight.next()
    expect(reminded(fight)).toEqual(['Sneaky'])
  })
})

describe('factions and traits', () => {
  test('Numbers counts Shocked miniatures, and lasts one turn', () => {
    const fight = fightOf([survivors({ miniatures: 8 }), gang({ miniatures: 8 })])
    const hands = () => fight.state().sides.map((side) => handSize(side, fight.rulings()))
    fight.harm(0, 'shocked')
    fight.endTurn()
    expect(hands()).toEqual([6, 5])
    fight.harm(0, 'slain')
    fight.endTurn()
    expect(hands()).toEqual([5, 5])
  })

  test('Desperation gives 1 Grit, once', () => {
    const fight = fightOf([survivors({ miniatures: 6, grit: 3 })])
    fight.play({ type: 'correct-side', side: 0, changes: { grit: 0 } })
    const grit = [0, 1, 2].map((id) => fight.harm(id, 'slain') && fight.state().sides[0].grit)
    expect(grit).toEqual([0, 1, 1])
  })

  test('All Hope Lost! works once, and the table can overrule that', () => {
    const fight = fightOf([survivors({ traits: ['All Hope Lost!'] })])
    const trade = { type: 'all-hope-lost', side: 0, cards: 3 }
    fight.play(trade)
    expect(fight.state().sides[0].grit).toBe(4)
    expect(fight.attempt(trade).rule).toBe('All Hope Lost!')
    expect(fight.play(trade, { override: true }).text).toMatch(/^Overruled/)
  })

  test('Maverick spends Grit, which prompts a rival Coward', () => {
    const fight = fightOf([gang({ traits: ['Maverick'] }), survivors({ traits: ['Coward'] })])
    const extra = { type: 'move', fighter: 0, how: 'maverick' }
    expect(fight.play(extra).text).toContain('Coward: Card may back off')
    expect(fight.attempt(extra).rule).toBe('Grit')
  })

  test('Run takes the place of a shot', () => {
    const fight = fightOf([survivors({ traits: ['Run'], weapons: ['uzi'] })])
    fight.play({ type: 'move', fighter: 0, how: 'run' })
    expect(fight.attempt(attackWith('uzi')).rule).toBe('Run')
    fight.endTurn()
    expect(fight.attempt(attackWith('uzi')).ok).toBe(true)
  })

  test('Loot: one each, none for a Beast, and dropped when Shocked but not for a Wound', () => {
    const fight = fightOf([survivors({ traits: ['Wounds (1)'] }, { traits: ['Beast'] })])
    fight.play({ type: 'pick-up', fighter: 0, marker: 0 })
    expect(fight.attempt({ type: 'pick-up', fighter: 0, marker: 1 }).rule).toBe('Loot')
    expect(fight.attempt({ type: 'pick-up', fighter: 1, marker: 1 }).rule).toBe('Beast')
    const holders = [1, 2].map(() => fight.harm(0, 'shocked') && fight.state().loot[0].holder)
    expect(holders).toEqual([0, null])
  })

  test('a Vending Machine marker earns Survival too', () => {
    const fight = fightOf([survivors({})])
    fight.play({ type: 'correct-side', side: 0, changes: { extraMarkers: 1 } })
    expect(projectZ.result(fight.state(), fight.rulings()).sides[0].detail).toBe(
      'Card markers 1 + Survival 1',
    )
  })
})

describe('attacks', () => {
  test.each([
    [['hand-pistol'], 'hand-pistol', 1],
    [['uzi', 'uzi'], 'rack-of-uzis', 2],
    [['assault-rifle'], 'full-auto', 2],
    [['assault-rifle'], 'single-shot', 1],
    [['chainsaw'], 'melee-chainsaw', 1],
  ])('%s used as %s takes %i Reload counters', (weapons, arm, counters) => {
    const fight = fightOf([survivors({ weapons })])
    fight.play(attackWith(arm))
    expect(fight.state().fighters[0].reload).toEqual({ [weapons[0]]: counters })
    expect(fight.plan(attackWith(arm)).prompts[0]).toContain('Reload counter')
    fight.play({ type: 'reload', fighter: 0, weapon: weapons[0], by: 'grit' })
    expect(fight.state().fighters[0].reload).toEqual({})
  })

  test('two Molotovs are two uses', () => {
    const fight = fightOf([survivors({ weapons: ['molotov', 'molotov'] })])
    fight.play(attackWith('molotov'))
    fight.play(attackWith('molotov'))
    expect(fight.attempt(attackWith('molotov')).rule).toBe('Single Shot')
  })

  test('only Burst and Blast take many targets, and each resists separately', () => {
    const rivals = gang({ traits: ['Tough'] }, { weapons: ['riot-shield'] })
    const fight = fightOf([survivors({ weapons: ['uzi', 'hand-pistol'] }), rivals])
    const targets = [1, 2].map((fighter) => ({ fighter, result: 'shocked' }))
    expect(fight.attempt(attackWith('hand-pistol', { targets })).rule).toBe('Targets')
    expect(
      fight.plan(attackWith('uzi', { targets })).targets.map(({ dice }) => dice.total),
    ).toEqual([2, 4])
    fight.play(attackWith('uzi', { targets }))
    expect(fight.state().fighters.map(({ health }) => health)).toEqual([
      'operative',
      'operative',
      'shocked',
    ])
  })

  test('Unstoppable implies Ram, and Entangle costs a die', () => {
    const attacker = { melee: 1, traits: ['Unstoppable'], weapons: ['hand-weapon', 'hand-pistol'] }
    const fight = fightOf([survivors(attacker), gang({ weapons: ['chain'] })])
    const targets = [{ fighter: 1, result: null }]
    const { dice } = fight.plan(attackWith('melee-pair', { engaging: true, targets }))
    expect(dice.terms.map(({ value }) => value)).toEqual([3, 1, 2, -1])
  })

  test('Melee (2) from a card and from two machetes does not stack', () => {
    const fight = fightOf([survivors({ traits: ['Melee (2)'], weapons: ['machete', 'machete'] })])
    fight.play(attackWith('melee-machete'))
    fight.play(attackWith('melee-machete'))
    expect(fight.attempt(attackWith('melee-machete')).rule).toBe('Melee')
  })

  test('Piercing enters the odds once its face is named', () => {
    const fight = fightOf([survivors({ weapons: ['grenade-launcher'] })])
    const chance = () => fight.plan(attackWith('grenade-launcher')).targets[0].odds[0]
    expect(chance()).toBeCloseTo(1 - 1 / 16 - (4 / 16) * (1 / 3))
    fight.editRoster({ type: 'name-face', trait: 'Piercing', face: 'surge' })
    fight.begin()
    expect(chance()).toBeCloseTo(1 - 1 / 81 - (2 / 27) * (1 / 3))
  })
})

test('commands and saves that name a stranger are refused', () => {
  const fight = fightOf([survivors({})])
  expect(fight.attempt({ type: 'recover', fighter: 5 }).kind).toBe('impossible')
  expect(fight.attempt({ type: 'correct-marker', marker: 0, changes: { holder: 9 } }).kind).toBe(
    'impossible',
  )
  expect(fight.attempt({ type: 'correct-turn', turn: 9, phase: 'melee', active: null }).kind).toBe(
    'impossible',
  )
  expect(Fight.safeParse({ ...fight.state(), active: 2 }).success).toBe(false)
})

import { describe, expect, test } from 'vitest'
import { explainSum } from '../../../core/source'
import { CARD_KIND } from '../collection'
import { blankCard } from '../data/card'
import { readTrait } from '../data/traits'
import { findNamesake } from '../files/scenario-file'
import { projectZ } from '../game'
import { diceTotals } from '../roster/summary'
import { SCENARIOS } from '../scenarios/built-in'
import { waveText } from '../scenarios/spawns'
import { attackWith, fightOf, gang, survivors } from '../testing/fights'
import { profileOf } from './lookups'
import { attackOffers } from './offers/attack'
import { rulingsAtStake } from './offers/rulings'
import { turnOffers } from './offers/turn'
import { scoresOf } from './rules/score'
import { tagsOf } from './words/tags'

const offersOf = (fight, changes = {}) => {
  const pending = { attacker: 0, arm: '', engaging: false, targets: [], dice: [], shares: null }
  return attackOffers(fight.state(), { ...pending, ...changes }, fight.rulings())
}
const at = (fighter, changes = {}) => ({ targets: [{ fighter, result: null, ...changes }] })

describe('an attack', () => {
  test('is entangled by a chain, whichever weapon its bearer fights with', () => {
    const fight = fightOf([
      survivors({ melee: 1, weapons: ['chainsaw'] }),
      gang({ weapons: ['hand-pistol', 'chain'] }),
    ])
    expect(fight.plan(attackWith('melee-chainsaw', at(1))).dice.total).toBe(10)
    const { card, held } = profileOf(fight.state(), 1)
    expect(diceTotals(card, held, fight.rulings()).melee.traits).toEqual([readTrait('Entangle')])
    expect(readTrait('Entangling').name).toBe('Entangle')
  })

  test('gains or loses dice on either side, and its odds follow', () => {
    const fight = fightOf([survivors({ weapons: ['hand-pistol'] }), gang({ resilience: 2 })])
    const oddsOf = (extraDice, resist) =>
      fight.plan(attackWith('hand-pistol', { extraDice, ...at(1, { extraDice: resist }) }))
        .targets[0].odds[0]
    expect(oddsOf(-1, -2)).toBeCloseTo(1 / 2)
    expect(oddsOf(-1, 1)).toBeCloseTo((1 / 2) * (2 / 3) ** 3)
    expect(oddsOf(1, -9)).toBeCloseTo(7 / 8)
    expect(oddsOf(-9, 0)).toBe(0)
    const { command } = offersOf(fight, { extraDice: 2, ...at(1) }).record
    expect(fight.play(command).text).toContain('Hand Pistol, 4 dice')
  })

  test.each([
    [['uzi'], ['UZI', 'Melee']],
    [
      ['hand-pistol', 'hand-pistol'],
      ['Rack o’ Pistols', 'Melee'],
    ],
    [['machete'], ['Melee']],
    [
      ['riot-club', 'hand-axe'],
      ['Police or Riot Club (melee)', 'Hand Axe (melee)'],
    ],
  ])('with %s offers only %s', (weapons, labels) => {
    const { arms } = offersOf(fightOf([survivors({ weapons })]))
    expect(arms.map(({ label }) => label)).toEqual(labels)
  })

  test('at two targets waits for a result for each', () => {
    const fight = fightOf([survivors({ weapons: ['uzi'] }), gang({ miniatures: 2 })])
    const isDecided = (second) =>
      offersOf(fight, {
        targets: [
          { fighter: 1, result: 'slain' },
          { fighter: 2, ...second },
        ],
      }).isDecided
    expect([isDecided({}), isDecided({ result: null })]).toEqual([false, true])
  })

  test('counts a miniature’s attacks only while it has one left', () => {
    const fight = fightOf([survivors({ traits: ['Melee (2)'] })])
    const counts = [1, 2, 3].map(() => {
      const blow = attackWith('melee-improvised')
      const { prompts } = fight.plan(blow)
      fight.play(blow, { override: true })
      return prompts.find((one) => one.startsWith('Attack'))
    })
    expect(counts).toEqual(['Attack 1 of 2.', 'Attack 2 of 2.', undefined])
  })

  test('asks for a die face until it is named, and then uses it in the same game', () => {
    const fight = fightOf([survivors({})])
    const plan = () => fight.plan(attackWith('melee-improvised'))
    expect(plan().lacksFace).toBe(true)
    fight.editRoster({ type: 'name-face', trait: 'Braindead', face: 'surge' })
    expect(plan()).toMatchObject({
      lacksFace: false,
      prompts: ['Braindead: Slain outright if a surge goes uncancelled.'],
    })
  })
})

test('Desperation gives 1 Grit to a team that has spent none', () => {
  const fight = fightOf([survivors({ miniatures: 6, grit: 3 })])
  for (const id of [0, 1]) fight.harm(id, 'slain')
  expect(fight.state().sides[0].grit).toBe(4)
})

test('a tile’s marks carry their counts', () => {
  const fight = fightOf([survivors({ traits: ['Wounds (3)'], weapons: ['uzi'] })])
  fight.play(attackWith('uzi'))
  for (const result of ['slain', 'shocked']) fight.harm(0, result)
  expect(tagsOf(fight.state(), profileOf(fight.state(), 0))).toMatchObject([
    { kind: 'wounds', count: 2 },
    { kind: 'reload', count: 2 },
  ])
})

describe('an objective', () => {
  const objectives = [
    { name: 'Hold the pharmacy', vp: 3 },
    { name: 'Set off the alarm', vp: -1 },
  ]
  const scenario = { ...SCENARIOS[5], id: 'own', objectives }
  const mark = (side, objective, isAchieved = true) => ({
    type: 'objective',
    side,
    objective,
    isAchieved,
  })

  test('scores once for each team that has it, and can be lost again', () => {
    const fight = fightOf([survivors({}), gang({})], { scenario })
    for (const command of [mark(0, 0), mark(0, 1), mark(1, 0), mark(1, 0, false)])
      fight.play(command)
    expect(fight.scores()).toEqual([3, 1])
    expect(fight.attempt(mark(0, 0)).kind).toBe('stale')
    expect(fight.attempt(mark(0, 2)).message).toBe('There is no such objective.')
  })

  test('is among a tracked game’s facts, and a correction of them moves it', () => {
    const fight = fightOf([survivors({}), gang({})], { scenario })
    fight.play(mark(0, 0))
    const facts = projectZ.facts.read(fight.state())
    expect([facts.table.objectives, facts.sides[0].objectives]).toEqual([objectives, [0]])
    const state = structuredClone(fight.state())
    const sides = facts.sides.map((side, id) => ({ ...side, objectives: id ? [0] : [] }))
    projectZ.facts.correct(state, { ...facts, sides }, fight.rulings())
    expect(scoresOf(state, fight.rulings()).map(({ total }) => total)).toEqual([1, 4])
  })
})

test.each([
  ['dancing-in-the-streets', [survivors({ miniatures: 9 })], []],
  ['parking-lot', [survivors({ miniatures: 4 }), gang({})], ['desperation', 'dropped-loot']],
  ['the-junction', [gang({}), gang({})], ['two-gangs', 'dropped-loot', 'junction-first-wave']],
  [
    'last-stand',
    [gang({ weapons: ['chainsaw', 'uzi'] })],
    ['heavy-in-one-hand', 'last-stand-kills', 'faction-vp'],
  ],
])('setting up %s asks only the rulings that it brings up', (id, teams, asked) => {
  const scenario = SCENARIOS.find((one) => one.id === id)
  expect(Object.keys(rulingsAtStake(scenario, teams, fightOf([gang({})]).rulings()))).toEqual(asked)
})

test('a scenario file is known by its name, and as the same if nothing differs', () => {
  const mine = { ...SCENARIOS[0], id: 'mine' }
  expect(findNamesake([mine], { ...mine, id: 'new' })).toEqual({ scenario: mine, isSame: true })
  expect(findNamesake([mine], { ...mine, id: 'new', notes: 'Fog' }).isSame).toBe(false)
  expect(findNamesake([mine], { ...mine, name: 'Another' })).toBeUndefined()
})

describe('the words', () => {
  test('name teams at the initiative, as the panels do', () => {
    const { initiative } = turnOffers(fightOf([survivors({}), gang({})]).state())
    expect(initiative.map(({ winner }) => winner)).toEqual(['survivors', 'motorcycle-gang'])
  })

  test.each([
    [[4, 4, 4, 4, 0, 0], 'Place 16 zombies: 4 each at entry points 1 to 4'],
    [[1, 2, 1], 'Place 4 zombies: 1 each at entry points 1 and 3; 2 at entry point 2'],
  ])('tell the wave %s from its entry points', (wave, text) => expect(waveText(wave)).toBe(text))

  test('say how many are safe and how many Slain', () => {
    const fight = fightOf([survivors({ miniatures: 5 })], { scenario: 'nowhere-to-run' })
    for (const fighter of [0, 1, 2]) fight.play({ type: 'escape', fighter })
    for (const id of [3, 4]) fight.harm(id, 'slain')
    expect(explainSum(scoresOf(fight.state(), fight.rulings())[0])).toBe(
      '6 for 3 safe − 6 for 2 Slain',
    )
  })

  test('do not call one figure by a plural', () => {
    const rats = { title: 'Mall Rats', miniatures: 2 }
    const team = survivors({ ...rats, weapons: ['uzi'] }, rats, {
      title: 'Cook',
      weapons: ['machete'],
    })
    const fight = fightOf([team])
    expect([0, 2, 4].map((id) => profileOf(fight.state(), id).known)).toEqual([
      '#1 with UZI',
      '#3 of Mall Rats',
      '#5 Cook with Machete',
    ])
  })

  test('list a card with its miniatures and Grit', () => {
    expect(CARD_KIND.summary({ ...blankCard('card'), miniatures: 4, grit: 2 })).toContain(
      '4 miniatures · 2 Grit',
    )
  })
})

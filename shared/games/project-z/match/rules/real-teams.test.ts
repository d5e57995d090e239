import { describe, expect, test } from 'vitest'
import { headline } from '../../../../campaign/headline'
import { standings } from '../../../../campaign/season/standings'
import { resultOf } from '../../../../campaign/testing/club'
import { sampleTeam } from '../../data/sample-teams'
import { armsText, printedWeapon } from '../../data/weapons'
import { traitWarning } from '../../files/cells'
import { projectZ } from '../../game'
import { REFERENCE } from '../../reference'
import { meleeArms } from '../../roster/arms'
import { fieldingProblems } from '../../roster/legality'
import { rearmOffers } from '../offers/corrections'
import { listTeams } from '../../roster/state'
import { miniaturesOf } from '../../roster/team'
import { SCENARIOS } from '../../scenarios/built-in'
import { attackWith, fightOf, gang, survivors, teamOf } from '../../testing/fights'
import { profilesOf } from '../lookups'
import { promptTexts } from '../words/prompts'
import { usualCardCount, usualCards } from '../offers/setup'
import { remindersOf } from '../words/reminders'
import { setupAdvice } from '../words/setup-advice'

const STAY_DEAD = { rulings: { 'slain-return': 'dead' } }
const told = (fight) => promptTexts(fight.state(), fight.rulings()).join(' ')
const correct = (fight, fighter, changes) =>
  fight.play({ type: 'correct-fighter', fighter, changes })
const edit = (fight, edit) => fight.editRoster({ type: 'edit-team', teamId: 'survivors', edit })

describe('between games', () => {
  test('carry-over is the campaign’s, whatever one game is started with', () => {
    const fight = fightOf([survivors({ miniatures: 2 })], STAY_DEAD)
    fight.harm(0, 'slain')
    fight.end()
    const setup = { scenario: 'parking-lot', layout: null, seats: fight.seats }
    fight.run({
      type: 'start',
      matchId: 'next',
      setup,
      rulings: { 'slain-return': 'return' },
      planId: null,
    })
    for (const type of ['stop', 'finish']) fight.run({ type, matchId: 'next' })
    expect(fight.miniature(1).condition).toBe('dead')
  })

  test('a team that is all dead cannot play, and a dead Unique card can be replaced', () => {
    const fight = fightOf([survivors({ traits: ['Unique'] })], STAY_DEAD)
    const broken = () =>
      fieldingProblems(fight.team().team, fight.campaign().rulings).map(({ rule }) => rule)
    fight.harm(0, 'slain')
    fight.end()
    expect([broken(), projectZ.entrants(fight.campaign())[0].isOut]).toEqual([['Nobody fit'], true])
    expect(() => fight.begin({ override: true })).toThrow('has nobody fit')
    edit(fight, { type: 'add-card', unitId: 'new', card: fight.team().team.units[0].card })
    expect(broken()).toEqual([])
  })

  test('a card that shrinks keeps those with names, and says whom it loses', () => {
    const fight = fightOf([survivors({ miniatures: 3 })])
    edit(fight, { type: 'describe-miniature', number: 3, changes: { nickname: 'Lou' } })
    const { card } = fight.team().team.units[0]
    edit(fight, { type: 'update-card', cardId: card.id, card: { ...card, miniatures: 2 } })
    expect(miniaturesOf(fight.team().team).map(({ miniature }) => miniature.number)).toEqual([1, 3])
    expect(fight.undo()).toContain('loses #2 Card')
  })

  test('a Zombie Team is not ranked, whether its game is tracked or typed in', () => {
    const fight = fightOf([teamOf('zombie-team', []), survivors({})])
    fight.play({ type: 'pick-up', fighter: 0, marker: 0 })
    fight.end()
    const result = resultOf(
      fight.campaign().players.map(({ id }) => id),
      [9, 1],
    )
    result.sides.forEach((side, index) => (side.entrantId = fight.seats[index].teamId))
    fight.run({ type: 'record', matchId: 'typed', title: 'Club', result, planId: null })
    const { state } = fight.journal
    expect(standings(state).map(({ name, played, points }) => [name, played, points])).toEqual([
      ['Sam (2)', 2, 6],
      ['Sam', 0, 0],
    ])
    expect(headline(state, state.matches.typed.result)).toBe(
      'Won: Sam (2) (1). Not ranked: Sam (9)',
    )
  })
})

describe('setting up', () => {
  test('tonight’s cards are held to the agreed number, and remembered', () => {
    const teams = [survivors({}, {}, {}, {}), gang({}, {}, {})]
    const fight = fightOf(teams)
    const rulings = fight.rulings()
    const all = listTeams(fight.campaign()).map((one) => ({
      ...one,
      unitIds: one.team.units.map(({ id }) => id),
    }))
    const warnings = (agreed) =>
      setupAdvice(SCENARIOS[2], all, agreed, rulings).map(({ message }) => message)
    expect(usualCardCount(SCENARIOS[2], teams, rulings)).toBe(3)
    expect([warnings(3), warnings(4)]).toEqual([
      ['survivors: 4 cards, where 3 are agreed.'],
      ['motorcycle-gang: 3 cards, where 4 are agreed.'],
    ])
    fight.begin({ seats: [{ ...fight.seats[0], unitIds: ['unit-1', 'unit-3'] }] })
    expect(fight.state().fighters.map(({ number }) => number)).toEqual([2, 4])
    expect(usualCards(teams[0], 3, fight.campaign().matches, rulings)).toEqual([
      'unit-1',
      'unit-3',
      'unit-0',
    ])
  })

  test('a Breakthrough’s carriers are picked, and it escalates as turn 3 begins', () => {
    const fight = fightOf([survivors({ miniatures: 7 }), gang({})], { scenario: 'breakthrough' })
    fight.begin({ carriers: [2, 7] })
    expect(fight.state().loot.map(({ holder }) => holder)).toEqual([1, 6])
    fight.endTurn()
    fight.endTurn()
    expect(told(fight)).toMatch(/^Escalation.*Place 21 zombies/)
    fight.skip('upkeep')
    expect(told(fight)).not.toContain('Escalation')
  })
})

describe('at the table', () => {
  test('no two miniatures of a sample team go by the same words', () => {
    const fight = fightOf([sampleTeam('survivors'), sampleTeam('motorcycle-gang')])
    const names = profilesOf(fight.state()).map(({ name }) => name.replace(/^#\d+/, ''))
    expect(new Set(names).size).toBe(22)
  })

  test('Loot that a correction dropped comes back with its reversal, unless it was taken', () => {
    const fight = fightOf([survivors({ miniatures: 2 })])
    const holder = () => fight.state().loot[0].holder
    fight.play({ type: 'pick-up', fighter: 0, marker: 0 })
    const seen = ['shocked', 'slain', 'operative', 'shocked'].map(
      (health) => correct(fight, 0, { health }) && holder(),
    )
    expect(seen).toEqual([null, null, 0, null])
    fight.play({ type: 'pick-up', fighter: 1, marker: 0 })
    correct(fight, 0, { health: 'operative' })
    expect(holder()).toBe(1)
  })

  test.each([
    // Each of 3 dice hits on a half. With no dice to resist, the first target needs 1 and the second 2.
    ['uzi', [7 / 8, 1 / 2]],
    ['grenade-launcher', [15 / 16, 15 / 16]],
  ])('Burst shares its hits and Blast repeats them: %s', (weapon, chances) => {
    const fight = fightOf([
      survivors({ weapons: [weapon] }),
      gang({ miniatures: 2, resilience: 0 }),
    ])
    const targets = [1, 2].map((fighter) => ({ fighter, result: null }))
    expect(fight.plan(attackWith(weapon, { targets })).targets.map(({ odds }) => odds[0])).toEqual(
      chances.map((chance) => expect.closeTo(chance)),
    )
  })

  test('a miniature cannot shoot itself', () => {
    const fight = fightOf([survivors({ weapons: ['uzi'] })])
    expect(fight.attempt(attackWith('uzi', { targets: [{ fighter: 0, result: null }] })).kind).toBe(
      'impossible',
    )
  })

  test('weapons that are changed in the builder are offered to the game', () => {
    const fight = fightOf([survivors({ miniatures: 2, weapons: ['uzi'] })])
    const offered = () => rearmOffers(fight.state(), fight.team().team)
    fight.play(attackWith('uzi'))
    edit(fight, { type: 'arm-card', unitId: 'unit-0', hand: 0, weapon: printedWeapon('rifle') })
    for (const { command } of offered()) fight.play(command)
    expect(fight.state().fighters.map(({ weapons, reload }) => [weapons, reload])).toEqual([
      [['rifle'], {}],
      [['rifle'], {}],
    ])
    expect(offered()).toEqual([])
  })

  test('a kill is credited to a miniature and its team, until the death is taken back', () => {
    const fight = fightOf([survivors({}), gang({})])
    fight.harm(0, 'slain', 'zombies')
    correct(fight, 0, { killer: 1 })
    expect(fight.state().fighters[0]).toMatchObject({ slainBy: 1, killer: 1 })
    correct(fight, 0, { health: 'operative' })
    expect(fight.state().fighters[0]).not.toHaveProperty('killer')
  })

  test('a team takes 1 Grit in place of its cards, once in an Upkeep', () => {
    const fight = fightOf([survivors({})])
    const take = { type: 'regain-grit', side: 0, insteadOfCards: true }
    expect(fight.attempt(take).rule).toBe('Upkeep')
    fight.skip('upkeep')
    fight.play(take)
    expect([fight.state().sides[0].grit, fight.attempt(take).rule]).toEqual([2, 'Upkeep'])
  })

  test('a wave that the last Upkeep drops is said', () => {
    const fight = fightOf([survivors({})])
    fight.play({ type: 'correct-turn', turn: 6, phase: 'upkeep', active: null })
    expect(told(fight)).toContain('The last wave of 8 is left out')
  })

  test('reminders are sentences that name a card, or one of it by its weapon', () => {
    const team = survivors({ title: 'Joggers', miniatures: 3, traits: ['Run'] })
    team.units[0].miniatures[1].weapons = ['bow']
    team.units[0].miniatures[2].weapons = ['dynamite', 'hand-weapon']
    const fight = fightOf([team])
    const seen = [1, 2].map(() => fight.next() && remindersOf(fight.state(), fight.rulings()))
    expect(seen).toEqual([
      ['The Bow and the Dynamite cannot both move and shoot.'],
      ['Joggers may run 4″ in place of a shot.'],
    ])
  })
})

test('things are named as the players know them', () => {
  const held = ['fire-axe', 'hand-pistol'].map(printedWeapon)
  const fight = fightOf([survivors({})])
  expect(meleeArms(fight.state().sides[0].cards[0], held, fight.rulings())[0].name).toBe(
    'Fire Axe in one hand and Hand Pistol',
  )
  // The count comes last, since a miniature's number often comes just before.
  expect(armsText(['machete', 'machete'].map(printedWeapon))).toBe('Machete ×2')
  expect(traitWarning('wounds')).toBe('Wounds needs its number, as in Wounds (2).')
  expect(REFERENCE.find(({ title }) => title === 'Plain zombie').text).toContain(
    'Blood Thirst: Engages',
  )
})

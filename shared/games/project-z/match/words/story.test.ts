import { describe, expect, test } from 'vitest'
import { matchOf } from '../../../../campaign/campaign'
import { resultOf } from '../../../../campaign/testing/club'
import { fightOf, gang, survivors } from '../../testing/fights'
import { moments } from './moments'
import { outcomeText, storyOf } from './story'

const side = (label, score, verdict, more = {}) => ({ label, score, verdict, ...more })

test.each([
  [[side('A', 4, 'loss'), side('B', 7, 'win')], 'B beat A, 7 to 4'],
  [[side('A', 4, 'loss'), side('B', 4, 'win')], 'B beat A on the tie-break'],
  [
    [side('A', 4, 'draw'), side('B', 4, 'draw'), side('C', 1, 'loss')],
    'A and B drew, with 4 VP each',
  ],
  [[side('A', 1, 'loss'), side('B', 7, 'win'), side('C', 2, 'loss')], 'B beat C and A'],
  [[side('A', 3, 'win'), side('Z', 0, 'loss', { isUnranked: true })], 'A came through'],
  [[side('A', -3, 'loss'), side('B', -6, 'loss')], 'The dead were too many for A and B'],
])('an outcome is one sentence: %#', (sides, text) => {
  expect(outcomeText(sides)).toBe(text)
})

const holdOut = () =>
  fightOf([survivors({ miniatures: 3 }), gang({ miniatures: 2 })], {
    rulings: { 'slain-return': 'hold-out' },
  })

function told(fight, matchId, events = []) {
  const match = matchOf(fight.journal.state, matchId)
  return storyOf(match, fight.campaign(), match.result.sides, events)
}

const slay = (fight, fighter, changes = {}) =>
  fight.play({ type: 'correct-fighter', fighter, changes: { health: 'slain', ...changes } })

describe('a game’s story', () => {
  test('says who fell when and to whom, what became of them, and how the score came about', () => {
    const fight = holdOut()
    const first = slay(fight, 2, { slainBy: 'zombies' })
    fight.endTurn()
    const second = slay(fight, 0, { slainBy: 1, killer: 3 })
    const matchId = fight.end()
    fight.roll(1, 1)
    const { falls, teams } = told(fight, matchId, [...first.events, ...second.events])
    expect(falls.map(({ who, when, by, after }) => [who.name, when, by, after.text])).toEqual([
      ['#3 of Card', 'Turn 1', 'zombies', 'Fate to roll'],
      ['#1 of Card', 'Turn 2', '#1 of Card', 'Dead'],
    ])
    expect(falls[1].killer.id).toBe('motorcycle-gang-1')
    expect(teams[0].living.map(({ id }) => id)).toEqual(['survivors-2'])
    expect(teams[1].terms).toContainEqual({ label: 'We Are Tough', value: 2 })
  })

  test('follows a correction, whatever the log says', () => {
    const fight = holdOut()
    const { events } = slay(fight, 0)
    const matchId = fight.end()
    const { sides } = matchOf(fight.journal.state, matchId).result
    const result = { sides: sides.with(0, { ...sides[0], score: 2 }) }
    fight.run({ type: 'correct-result', matchId, result, casualties: [], override: true })
    const { falls, teams } = told(fight, matchId, events)
    expect(falls).toEqual([])
    expect(teams[0].living).toHaveLength(3)
    expect(teams[0].terms).toEqual([{ label: 'Adjustment', value: 2 }])
  })

  test('tells only what is known of a typed-in game', () => {
    const fight = holdOut()
    fight.run({ type: 'remove-match', matchId: fight.matchId() })
    const playerIds = fight.campaign().players.map(({ id }) => id)
    const result = resultOf(playerIds, [5, 1])
    result.sides.forEach((one, at) => (one.entrantId = fight.seats[at].teamId))
    const typed = { matchId: 'paper', title: 'Paper', planId: null, casualties: ['survivors-2'] }
    fight.run({ type: 'record', result, ...typed })
    const { falls, teams } = told(fight, 'paper')
    expect(falls).toMatchObject([{ who: { id: 'survivors-2' }, when: '', by: '' }])
    expect(teams.map(({ terms, living }) => [terms, living.length])).toEqual([
      [[], 2],
      [[], 2],
    ])
  })
})

describe('the display’s moments', () => {
  function momentsOf(fight, act) {
    const before = fight.state()
    act()
    return moments(before, fight.state())
  }

  test('a death is one, but not a Shock, nor a death that is noted at the count-up', () => {
    const fight = holdOut()
    expect(momentsOf(fight, () => fight.harm(1, 'shocked'))).toEqual([])
    expect(momentsOf(fight, () => slay(fight, 0, { slainBy: 'zombies' }))).toMatchObject([
      { type: 'slain', turn: 1, slain: [{ who: { id: 'survivors-1' }, by: 'zombies', left: 2 }] },
    ])
    fight.skip('count-up')
    expect(momentsOf(fight, () => slay(fight, 2))).toEqual([])
  })

  test('escalation is one, once in a game', () => {
    const fight = fightOf([survivors({}), gang({})], { scenario: 'town-square' })
    const turns = []
    while (fight.state().phase !== 'count-up') {
      if (momentsOf(fight, fight.next).length) turns.push(fight.state().turn)
    }
    expect(turns).toEqual([fight.state().scenario.escalation])
  })
})

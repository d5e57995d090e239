import { describe, expect, test } from 'vitest'
import { carriedOn } from '../../../campaign/season/begin'
import { matchOf } from '../../../campaign/campaign'
import { afterGameOf } from '../../../campaign/ledger/ledger'
import { consequencesOf } from '../../../campaign/reports/consequences'
import { castOf } from '../../../campaign/ledger/results'
import { resultOf } from '../../../campaign/testing/club'
import { NOW } from '../../../campaign/testing/table'
import { blankCard } from '../data/card'
import { projectZ } from '../game'
import { profileOf } from '../match/lookups'
import { Roster } from '../roster/state'
import { attackWith, fightOf, gang, survivors, teamOf } from '../testing/fights'
import { advanceChoices, veteranCard } from './advances'
import { HOLD_OUT_RULINGS } from './rulings'

const holdOut = (
  changes = {},
  teams = [survivors({ miniatures: 3 }), gang({ miniatures: 3 })],
  scenario,
) => fightOf(teams, { scenario, rulings: { 'slain-return': 'hold-out', ...changes } })

/** A first game in which #1 is Slain and rolls this. */
function afterRolling(roll, changes = {}) {
  const fight = holdOut(changes)
  fight.harm(0, 'slain')
  const matchId = fight.end()
  if (roll) fight.roll(1, roll)
  return { ...fight, first: matchId }
}

const numbers = (fight) =>
  fight.state().fighters.flatMap(({ side, number }) => (side ? [] : [number]))

describe('before a game', () => {
  test('fates are rolled first, unless the table overrules that', () => {
    const fight = afterRolling(null)
    const { state } = fight.journal
    expect(afterGameOf(state, matchOf(state, fight.first))).toEqual(['1 fate to roll'])
    expect(() => fight.begin()).toThrow('has 1 fate to roll first')
    fight.begin({ override: true })
    expect(numbers(fight)).toEqual([1, 2, 3])
  })

  test('a team plays one game at a time', () => {
    expect(() => holdOut().begin()).toThrow('is still playing Dancing in the Streets')
  })

  test('a rest lasts one game, and one who is missing gives the underdog Grit for it alone', () => {
    const fight = afterRolling(4)
    const table = () => [numbers(fight), fight.state().sides.map(({ grit }) => grit)]
    fight.begin()
    expect(table()).toEqual([
      [2, 3],
      [2, 1],
    ])
    fight.end()
    fight.begin()
    expect(table()).toEqual([
      [1, 2, 3],
      [1, 1],
    ])
  })

  test.each([
    ['is missed for one game', false, [1, undefined]],
    ['is not missed once replaced', true, [undefined, undefined]],
  ])('a dead miniature %s', (_, isReplaced, gifts) => {
    const fight = afterRolling(1)
    if (isReplaced) fight.enter({ type: 'recruit', number: 1 })
    const seen = gifts.map(() => {
      fight.begin()
      fight.end()
      return fight.state().sides[0].underdog
    })
    expect([seen, numbers(fight)]).toEqual([gifts, isReplaced ? [2, 3, 4] : [2, 3]])
  })

  test('a fifth card is paid for once, and a card that is swapped in counts too', () => {
    const fight = holdOut({}, [survivors({}, {}, {}, {})])
    fight.end()
    const edit = (edit) => fight.editRoster({ type: 'edit-team', teamId: 'survivors', edit })
    edit({ type: 'remove-card', unitId: 'unit-0' })
    edit({ type: 'add-card', unitId: 'new', card: { ...blankCard('new'), title: 'Cook' } })
    expect(() => fight.begin()).toThrow('has not paid for Cook')
    fight.enter({ type: 'buy-card', unitId: 'new' })
    fight.begin()
    fight.end()
    fight.begin()
    edit({ type: 'remove-card', unitId: 'new' })
    expect([fight.team().books.supplies, fight.problems()]).toEqual([2, []])
  })
})

describe('after a game', () => {
  test('scars and advances reach the dice of the next', () => {
    const fight = afterRolling(3)
    expect(() => fight.enter({ type: 'advance', number: 1, advance: 'melee' })).toThrow(
      'too little experience',
    )
    fight.enter({ type: 'adjust', number: 1, of: 'experience', by: 3 })
    fight.enter({ type: 'advance', number: 1, advance: 'melee' })
    fight.begin()
    expect(profileOf(fight.state(), 0).card.move).toBe(3)
    expect(fight.plan(attackWith('melee-improvised')).dice.total).toBe(2)
  })

  test('an advance is one that the miniature can use and lacks', () => {
    const card = { ...blankCard('card'), move: 2, shooting: null, traits: ['Unstoppable', 'Run'] }
    const offered = advanceChoices(card, { advances: ['move'] })
    expect(
      ['move', 'shooting', 'Run', 'All Terrain', 'Tough', 'Parry'].filter((one) =>
        offered.includes(one),
      ),
    ).toEqual(['Parry'])
    expect(advanceChoices(card, { advances: ['move', 'Parry'] })).toContain('Tough')
    expect(veteranCard(card, { scars: 2 }).move).toBe(1)
  })

  test('a kill from the attack helper is the attacker’s, and a Vending Machine is nobody’s', () => {
    const fight = holdOut()
    fight.play(attackWith('melee-improvised', { targets: [{ fighter: 3, result: 'slain' }] }))
    fight.play({ type: 'correct-side', side: 0, changes: { extraMarkers: 1 } })
    fight.end()
    expect([1, 2].map((number) => fight.miniature(number).experience)).toEqual([2, 1])
    expect(fight.team().books.supplies).toBe(3)
  })

  test('a Breakthrough’s attacker recovers only what it carried off', () => {
    const fight = holdOut({}, undefined, 'breakthrough')
    fight.play({ type: 'escape', fighter: 1 })
    fight.end()
    expect([1, 2, 3].map((number) => fight.miniature(number).experience)).toEqual([1, 2, 1])
    expect(fight.team().books.supplies).toBe(3)
  })

  test('a Zombie Team takes no part', () => {
    const fight = holdOut({}, [teamOf('zombie-team', [{}]), gang({})])
    fight.harm(0, 'slain')
    fight.end()
    expect([fight.team().books, fight.miniature(1).condition]).toEqual([undefined, 'ready'])
    expect(() => fight.enter({ type: 'supplies', by: 1 })).toThrow('is not playing Hold Out')
  })

  test('a result that is typed in has fates, experience and Supplies too', () => {
    const fight = afterRolling(4)
    const result = resultOf([null, null], [3, 1])
    result.sides.forEach((side, index) => (side.entrantId = fight.seats[index].teamId))
    const typed = { title: 'Club', result, planId: null, casualties: ['survivors-2'] }
    fight.run({ type: 'record', matchId: 'typed', ...typed })
    const amend = (amendment) =>
      fight.run({
        type: 'amend',
        matchId: 'typed',
        amendment: { teamId: 'survivors', ...amendment },
      })
    amend({ type: 'roll-fates', rolls: [{ number: 2, roll: 3 }] })
    amend({ type: 'credit', number: 3, for: 'loot', isEarned: true })
    expect([1, 2, 3].map((number) => fight.miniature(number))).toMatchObject([
      { condition: 'ready', experience: 0 },
      { scars: 1, experience: 1 },
      { experience: 3 },
    ])
    expect(fight.team().books.supplies).toBe(5)
    expect(projectZ.careers(fight.campaign())[0].rows[1].slice(1, 7)).toEqual([2, 1, 0, 0, 0, 1])
    expect(() => amend({ type: 'roll-fates', rolls: [{ number: 3, roll: 1 }] })).toThrow(
      'Only the Slain',
    )
  })
})

describe('putting it right', () => {
  test('a roll outlasts reopening its game', () => {
    const fight = afterRolling(1)
    fight.run({ type: 'reopen', matchId: fight.first })
    fight.finish()
    expect(fight.miniature(1).condition).toBe('dead')
  })

  test('one whom a recruit replaced can still be named in a result, and a take-back undone', () => {
    const fight = afterRolling(1)
    fight.enter({ type: 'recruit', number: 1, id: 'recruit' })
    fight.editRoster({ type: 'take-back', teamId: 'survivors', entryId: 'recruit' })
    fight.undo('outside')
    const [cast] = castOf(fight.journal.state, undefined, [{ entrantId: 'survivors' }])
    expect(cast.map(({ id }) => id)).toEqual([1, 2, 3, 4].map((number) => `survivors-${number}`))
  })

  test('a change of style says what it does to the games already played', () => {
    const fight = fightOf([survivors({ miniatures: 3 })])
    fight.harm(0, 'slain')
    fight.end()
    const changesTo = (style) =>
      consequencesOf(
        fight.journal.state,
        { type: 'set-rulings', rulings: { 'slain-return': style } },
        NOW,
      ).changes
    expect(changesTo('hold-out')).toEqual([
      'survivors: 2 of 3 fit · 1 fate to roll · 2 Supplies (was: 3 miniatures).',
    ])
    fight.begin()
    fight.end()
    expect(changesTo('dead')).toEqual([
      'survivors loses #1 of Card.',
      'In Dancing in the Streets: #1 Card (survivors) played while dead.',
    ])
  })

  test('the next season starts level, with a newcomer for the dead', () => {
    const { roster } = carriedOn(afterRolling(1).journal.state, true)
    const { miniatures } = Roster.parse(roster).teams.survivors.team.units[0]
    expect(
      miniatures.map(({ number, condition, experience }) => [number, condition, experience]),
    ).toEqual([4, 2, 3].map((number) => [number, 'ready', undefined]))
  })
})

const accepts = (act) => {
  try {
    act()
    return true
  } catch {
    return false
  }
}

/** For each ruling: an alternative, #1's roll, and what is then seen by default and under it. */
const ALTERNATIVES = {
  'hold-out-fates': [[1, 2, 1, 2], 2, (fight) => fight.miniature(1).condition, ['dead', 'ready']],
  'hold-out-scars': [0, 3, (fight) => fight.miniature(1).condition, ['ready', 'dead']],
  'hold-out-experience': [[2, 1, 1], 6, (fight) => fight.miniature(2).experience, [1, 2]],
  'hold-out-advances': [
    [1, 8, 14],
    6,
    (fight) => accepts(() => fight.enter({ type: 'advance', number: 2, advance: 'Run' })),
    [false, true],
  ],
  'hold-out-supplies': [[5, 4], 6, (fight) => fight.team().books.supplies, [2, 5]],
  'hold-out-prices': [
    [2, 4, 2],
    3,
    (fight) => accepts(() => fight.enter({ type: 'treat', number: 1 })),
    [false, true],
  ],
  'hold-out-cards': [
    1,
    6,
    (fight) => {
      const edit = { type: 'add-card', unitId: 'new', card: { ...blankCard('new'), title: 'Cook' } }
      fight.editRoster({ type: 'edit-team', teamId: 'survivors', edit })
      return accepts(fight.begin)
    },
    [true, false],
  ],
  'hold-out-veterans': [
    0,
    6,
    (fight) =>
      accepts(() => fight.editRoster({ type: 'pick-veterans', teamId: 'survivors', numbers: [2] })),
    [true, false],
  ],
  'hold-out-underdog': [
    [3, 1, 4],
    4,
    (fight) => [fight.begin(), fight.state().sides[0].underdog][1],
    [1, 3],
  ],
}

test.each(Object.keys(HOLD_OUT_RULINGS))('the alternative of %s changes an outcome', (id) => {
  const [value, roll, see, outcomes] = ALTERNATIVES[id]
  expect([{}, { [id]: value }].map((changes) => see(afterRolling(roll, changes)))).toEqual(outcomes)
})

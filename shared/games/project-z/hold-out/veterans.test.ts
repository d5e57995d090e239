import { describe, expect, test } from 'vitest'
import { carriedOn } from '../../../campaign/season/begin'
import { pick, rollDie } from '../../../core/dice'
import { blankCard } from '../data/card'
import { profileOf, profilesOf } from '../match/lookups'
import { Roster } from '../roster/state'
import { placesOf, shownNumber } from '../roster/team'
import { fightOf, gang, survivors } from '../testing/fights'
import { veteranCard, veteranMarks } from './advances'
import { edgeOf } from './edge'
import { rollFate } from './fates'
import { purchaseOffers } from './offers'
import { scarsOf } from './scars'

const teamId = 'survivors'

function season(card = {}, seed = 1) {
  const teams = [survivors({ miniatures: 4, ...card }), gang({})]
  const fight = fightOf(teams, { rulings: { 'slain-return': 'hold-out' }, seed })
  const edit = (edit) => fight.editRoster({ type: 'edit-team', teamId, edit })
  return {
    ...fight,
    edit,
    renumber: (number, shown) => edit({ type: 'renumber', number, shown }),
    bases: () => fight.team().team.units.flatMap(placesOf).map(shownNumber),
    pickVeterans: (numbers) => fight.editRoster({ type: 'pick-veterans', teamId, numbers }),
    nextSeason: () => Roster.parse(carriedOn(fight.journal.state, true).roster).teams[teamId].team,
    /** Ends the game with #1 Slain, and rolls its fate. */
    lose(roll, scarRoll?) {
      fight.harm(0, 'slain')
      fight.end()
      fight.amend({
        type: 'roll-fates',
        teamId,
        rolls: [{ number: 1, roll, ...(scarRoll && { scarRoll }) }],
      })
    },
  }
}

describe('a scar', () => {
  test.each([
    [undefined, 'Bad leg', { move: 3 }],
    [1, 'Bad leg', { move: 3 }],
    [2, 'Bad arm', { melee: -1 }],
    [3, 'Bad eye', { shooting: -1 }],
    [4, 'Old wound', { resilience: 1 }],
    [5, 'Shaken', { traits: ['Coward'] }],
    [6, 'Grudge', { traits: ['Blood Thirst'] }],
  ])('on a second roll of %s is a %s in the next game', (scarRoll, name, changes) => {
    const fight = season()
    fight.lose(3, scarRoll)
    expect([fight.miniature(1).scars, veteranMarks(fight.miniature(1))]).toEqual([1, [name]])
    fight.begin()
    expect(profileOf(fight.state(), 0).card).toEqual({
      ...profileOf(fight.state(), 1).card,
      ...changes,
    })
  })

  test.each([
    [3, { shooting: null }],
    [4, { resilience: 1 }],
    [5, { traits: ['Coward'] }],
    [6, { traits: ['Blood Thirst'] }],
  ])('of %s that cannot apply to %o is a bad leg', (scarRoll, card) => {
    const fight = season(card)
    fight.lose(3, scarRoll)
    expect(scarsOf(fight.miniature(1))).toEqual(['leg'])
  })

  test('that it has already is a bad leg, and either can be treated', () => {
    const fight = season()
    fight.lose(3, 2)
    fight.begin()
    fight.lose(3, 2)
    const { team, books } = fight.team()
    const offers = purchaseOffers(team, books, fight.campaign().rulings)
    expect(offers.map(({ label }) => label)).toEqual(['Treat bad arm', 'Treat bad leg'])
    fight.enter(offers[0].command)
    expect(scarsOf(fight.miniature(1))).toEqual(['leg'])
  })

  test('keeps its name when its game is reopened', () => {
    const fight = season()
    fight.lose(3, 6)
    fight.run({ type: 'reopen', matchId: fight.matchId() })
    fight.finish()
    expect(scarsOf(fight.miniature(1))).toEqual(['grudge'])
  })

  test('is all that is said of an edge, which leaves out its zeros', () => {
    const fight = season()
    fight.lose(3, 2)
    const edges = [teamId, 'motorcycle-gang'].map((id) =>
      edgeOf(fight.team(id), fight.campaign().rulings),
    )
    expect(edges).toEqual([
      { total: -1, why: '1 scar' },
      { total: 0, why: '' },
    ])
  })
})

describe('veterans', () => {
  test('keep what they earned, and the others start afresh', () => {
    const fight = season()
    fight.lose(3, 2)
    fight.enter({ type: 'adjust', number: 2, of: 'experience', by: 2 })
    fight.enter({ type: 'advance', number: 2, advance: 'Run' })
    fight.pickVeterans([1, 2])
    const next = fight.nextSeason()
    const later = fightOf([next], { rulings: { 'slain-return': 'hold-out' } })
    later.end()
    const records = [1, 2, 3].map((number) => later.miniature(number))
    expect(records.map((one) => [one.experience, ...veteranMarks(one)])).toEqual([
      [1, 'Bad arm'],
      [4, 'Run'],
      [1],
    ])
  })

  test('are at most three, all different and alive', () => {
    const fight = season({ miniatures: 5 })
    fight.lose(1)
    expect(() => fight.pickVeterans([2, 3, 4, 5])).toThrow('up to 3 veterans')
    for (const numbers of [[1], [2, 2], [9]])
      expect(() => fight.pickVeterans(numbers)).toThrow('different living')
  })
})

describe('a shown number', () => {
  test('changes in the game in play, and trades with whoever had it', () => {
    const fight = season()
    fight.renumber(1, 17)
    fight.renumber(2, 17)
    expect(profilesOf(fight.state(), 0).map(({ number }) => number)).toEqual([2, 17, 3, 4])
    expect(fight.harm(1, 'shocked').text).toMatch(/^#17 /)
    fight.lose(6)
    expect(fight.journal.contents.lines.at(-1)).toContain('Fates: #2 rolls 6')
  })

  test('goes from the dead to its recruit, whose stored number is new', () => {
    const fight = season()
    fight.lose(1)
    fight.enter({ type: 'recruit', number: 1 })
    expect([fight.bases(), shownNumber(fight.miniature(5))]).toEqual([[2, 3, 4, 1], 1])
  })

  test('is not given to a new miniature as well', () => {
    const fight = season()
    fight.renumber(2, 5)
    fight.edit({ type: 'add-card', unitId: 'new', card: { ...blankCard('new'), title: 'Cook' } })
    expect(fight.bases()).toEqual([1, 5, 3, 4, 2])
  })
})

test.each([1, 2, 3, 4])(
  'random season %i keeps numbers apart and scars whole, into the next',
  (seed) => {
    const fight = season({ miniatures: 6 }, seed)
    const { random } = fight
    const anyone = () => pick(fight.team().team.units.flatMap(placesOf), random).number
    const acts = [
      () => fight.renumber(anyone(), rollDie(12, random)),
      () => fight.enter({ type: 'recruit', number: anyone() }),
      () =>
        fight.enter({ type: 'treat', number: anyone(), scar: pick(['leg', 'arm', 'eye'], random) }),
      () =>
        fight.enter({ type: 'adjust', number: anyone(), of: 'scars', by: pick([-1, 1], random) }),
      () =>
        fight.editRoster({
          type: 'take-back',
          teamId,
          entryId: pick(fight.team().books.entries, random)?.entry.id ?? 'none',
        }),
      () => fight.pickVeterans([anyone(), anyone()]),
    ]
    let taken = 0
    for (let game = 0; game < 6; game++) {
      const slain = profilesOf(fight.state(), 0).slice(0, 2)
      for (const { id } of slain) fight.harm(id, 'slain')
      fight.end()
      const rolls = slain.map(({ fighter }) => ({
        number: fighter.number,
        ...rollFate(fight.campaign().rulings, random),
      }))
      fight.amend({ type: 'roll-fates', teamId, rolls })
      for (let act = 0; act < 15; act++) {
        try {
          pick(acts, random)()
          taken += 1
        } catch (error) {
          // A refusal is a plain Error. Anything else is a bug.
          expect(error.name).toBe('Error')
        }
        for (const { units } of [fight.team().team, fight.nextSeason()]) {
          const places = units.flatMap(placesOf)
          expect(new Set(places.map(shownNumber)).size).toBe(6)
          for (const one of places) {
            expect(one.scarNames?.length ?? one.scars).toBe(one.scars)
            expect(veteranCard(units[0].card, one).move).toBeGreaterThan(0)
          }
        }
      }
      if (
        fight
          .team()
          .team.units.flatMap(placesOf)
          .every(({ condition }) => condition !== 'ready')
      )
        break
      fight.begin({ override: true })
    }
    expect(taken).toBeGreaterThan(10)
  },
)

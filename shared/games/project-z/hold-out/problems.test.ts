import { expect, test } from 'vitest'
import { consequencesOf } from '../../../campaign/reports/consequences'
import { careersOf } from '../roster/careers'
import { fightOf, survivors } from '../testing/fights'
import { slainIn } from './offers'

/** #1 dies in the first of three games, and recruit #4 plays the others. #2 then takes an advance. */
function struckOut() {
  const fight = fightOf([survivors({ miniatures: 3 })])
  fight.run({ type: 'abandon', matchId: fight.matchId() })
  fight.run({ type: 'set-rulings', rulings: { 'slain-return': 'hold-out' } })
  const play = (title, before = () => {}) => {
    fight.begin()
    before()
    const matchId = fight.end()
    const { result } = fight.journal.state.matches[matchId]
    fight.run({ type: 'correct-result', matchId, result, title })
    return matchId
  }
  const first = play('One', () => fight.harm(0, 'slain'))
  fight.roll(1, 1)
  fight.enter({ type: 'recruit', number: 1, id: 'recruit' })
  play('Two')
  const third = play('Three')
  fight.enter({ type: 'advance', number: 2, advance: 'melee', id: 'advance' })
  const strike = (struck) => fight.run({ type: 'strike', matchId: first, struck })
  strike(true)
  const open = () => fight.problems().flatMap(({ id, stands }) => (stands ? [] : id))
  return { ...fight, playGame: play, strike, first, third, open }
}

test('each problem says when it arose, in the figures of that time', () => {
  const fight = struckOut()
  fight.playGame('Four')
  expect(fight.miniature(2).experience).toBe(3)
  expect(fight.problems()).toMatchObject([
    {
      when: 'After One (struck out)',
      matchId: fight.first,
      text: '#1 Card (survivors) was replaced by a recruit, but had not died. That cost 2 Supplies, and the team had none.',
    },
    {
      when: 'After Three',
      matchId: fight.third,
      text: '#2 Card (survivors) took +1 Melee, which needs 3 experience, and had 2 at the time.',
    },
  ])
  for (const { takeBack } of fight.problems()) fight.run(takeBack)
  expect([fight.problems(), fight.team().books.supplies]).toEqual([[], 6])
})

test('a recruit that is taken back leaves what it earned to the miniature that it replaced', () => {
  const fight = struckOut()
  fight.playGame('Four')
  fight.enter({ type: 'advance', number: 4, advance: 'move' })
  const id = fight.playGame('Five', () => fight.harm(2, 'slain'))
  fight.run(fight.problems()[0].takeBack)
  const { team, books } = fight.team()
  expect(team.units[0].miniatures.map(({ number }) => number)).toEqual([1, 2, 3])
  expect(fight.miniature(1)).toMatchObject({
    experience: 3,
    advances: ['move'],
    condition: 'awaiting',
  })
  expect(careersOf(fight.campaign()).find(({ number }) => number === 1).games).toBe(4)
  const [{ number }] = slainIn(fight.journal.state.matches[id], team, books)
  fight.roll(number, 3)
  expect(fight.miniature(1)).toMatchObject({ scars: 1, condition: 'ready' })
  fight.strike(false)
  expect(fight.problems()[0]).toMatchObject({
    when: 'In Two',
    text: '#1 Card (survivors) played while dead.',
  })
})

test('a recruit can be taken back although it has been replaced in its turn', () => {
  const fight = struckOut()
  fight.playGame('Four', () => fight.harm(2, 'slain'))
  fight.roll(4, 1)
  fight.enter({ type: 'recruit', number: 4 })
  fight.run(fight.problems()[0].takeBack)
  expect(fight.open()).toEqual(['advance unearned'])
  expect([fight.miniature(1).condition, fight.miniature(5).replaces]).toEqual(['dead', 1])
})

test('letting a problem stand outlasts a renaming, changes no team, and can be undone', () => {
  const fight = struckOut()
  const [first, second] = fight.open()
  const before = fight.team()
  fight.run({ type: 'let-stand', ids: [first], stands: true })
  expect([fight.open(), fight.team()]).toEqual([[second], before])
  fight.undo('outside')
  expect(fight.open()).toEqual([first, second])
  fight.run({ type: 'let-stand', ids: [first, second], stands: true })
  const edit = { type: 'describe', changes: { name: 'Renamed' } }
  fight.editRoster({ type: 'edit-team', teamId: 'survivors', edit })
  expect(fight.open()).toEqual([])
  fight.run({ type: 'let-stand', ids: [second], stands: false })
  expect(fight.open()).toEqual([second])
})

test('the preview of a correction dates the problems that it would leave', () => {
  const fight = struckOut()
  fight.strike(false)
  const command = { type: 'strike', matchId: fight.first, struck: true }
  expect(
    consequencesOf(fight.journal.state, command, '2026-01-01T00:00:00.000Z').changes,
  ).toContainEqual(expect.stringMatching(/^After Three: #2 Card/))
})

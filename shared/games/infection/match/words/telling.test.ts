import { expect, test } from 'vitest'
import { winners } from '../../../../campaign/headline'
import { closingOf, finalTable } from '../../../../campaign/reports/closing'
import { matchReport } from '../../../../campaign/reports/match-report'
import { eventsOf } from '../../../../campaign/reports/replay'
import { blankStage } from '../../data/stage'
import { viewFor } from '../../phone/side'
import { livesOf } from '../../roster/lives'
import { sheetOf, sheetProblems } from '../../roster/sheet'
import { journey, piece } from '../../testing/journey'
import { shieldOffers } from '../offers/revelation'
import { fateGroups } from './fates'
import { promptOf } from './prompts'

const oneStage = () => journey({ stages: [blankStage('end', 'Pier')] })
const telling = { secretId: 'secret', text: '', cost: 'weapon' }

function ending(table) {
  const campaign = table.campaign()
  const lives = livesOf(
    campaign,
    campaign.matches.filter(({ result }) => result),
  )
  const { title, names } = closingOf(table.journal.state).top
  return {
    top: [title, ...names],
    wall: fateGroups(lives, 'campaign').map(({ heading }) => heading),
    fates: finalTable(table.journal.state).rows.map((row) => row.at(-1)),
  }
}

test('one who is left behind has not made it, at the campaign’s end or on their phone', () => {
  const table = oneStage()
  const playerIds = ['a', 'b', 'c'].map((id) => {
    const playerId = table.addPlayer(id)
    table.editRoster({ type: 'save', sheet: { ...sheetOf(table.survivor(id)), playerId } })
    return playerId
  })
  table.set('b', 'isolated', 1)
  table.set('c', 'hits', 4)
  table.play({ type: 'arrive', stage: 0, onward: null, madeIt: [] })
  expect(playerIds.map((id) => viewFor(table.state(), table.rulings(), id).prompt)).toEqual([
    'Rescued',
    'Left behind',
    'The others were rescued',
  ])
  table.finish()
  expect(ending(table)).toEqual({
    top: ['They made it', 'A'],
    wall: ['One of us made it', 'Two did not'],
    fates: ['Rescued', 'Left behind', 'Dead'],
  })
})

test('the rescued who set out again, and stop in mid-Fight, are still out there', () => {
  const table = oneStage()
  table.play({ type: 'arrive', stage: 0, onward: null })
  table.finish()
  const [first] = table.campaign().matches
  const { state } = table.journal
  expect(winners(state, first.result, 5)).toBe('Rescued: everyone')
  expect(matchReport(state, first, eventsOf(table.journal, first.id)).chart).toBeNull()

  const stages = [blankStage('on', 'Island')]
  table.start({ title: '', from: 'Pier', survivorIds: ['a', 'b', 'c'], stages })
  table.fight()
  const outThere = {
    top: ['Still out there', 'A', 'B', 'C'],
    wall: ['All three of us still out there'],
  }
  expect(ending(table)).toMatchObject(outThere)
  table.run({ type: 'stop', matchId: table.matchId() })
  table.finish()
  expect(ending(table)).toEqual({ ...outThere, fates: ['Alive', 'Alive', 'Alive'] })
})

test('a failure on the road says that the deed is usually done, and asks for the story', () => {
  const table = journey()
  table.play({ type: 'test', who: 'a', die: 9, nudge: null, to: null })
  expect(promptOf(table.state(), table.rulings()).detail).toBe(
    'A rolls 9 and fails: a token for the Infected. It usually still gets done, with a complication. Say what goes wrong.',
  )
})

test('taking a hit that has landed says that it is unticked, in the Round being declared', () => {
  const table = journey().fight()
  table.round({ horde: 2 })
  expect(shieldOffers(table.state(), 'a', table.rulings())[0]).toMatchObject({
    warning: 'B goes from Bruised to Hurt. A goes back to Unhurt.',
    prompt: 'B, tell us how you step in, and order A out.',
  })
  const { text, events } = table.play({ type: 'shield', who: 'b', to: 'a', telling })
  expect(text).toContain('A is back to Unhurt')
  expect(events).toMatchObject([{ when: 'Stage 1 of 2 · Fight 1 · Round 2' }])
})

test('a Main Weapon that was lost by the rules is not missed, but one dropped in the form is', () => {
  const table = journey().fight()
  const before = table.survivor('a')
  table.play({ type: 'reveal', who: 'a', telling })
  expect(sheetProblems(table.survivor('a'), table.rulings())).toEqual([])
  expect(sheetProblems(table.survivor('a'), table.rulings(), before)).toEqual([
    'There is no Main Weapon.',
  ])
})

test('whoever gets into a vehicle is named once', () => {
  const table = journey().fight({ equipment: [piece('vehicle')] })
  table.round({ a: 4 }, { a: 'nfa' })
  const { label, offers } = table.usesAt('near').find(({ id }) => id === 'equipment/gear')
  expect([label, table.play(offers[0].command).text]).toEqual([
    'Get into the Gear',
    'A gets into the Gear with B and C',
  ])
})

import { expect, test } from 'vitest'
import { seeded } from '../../../core/dice'
import { blankStage } from '../data/stage'
import { openingRecap } from '../match/words/previously'
import { promptOf } from '../match/words/prompts'
import { eveningsOf } from '../match/words/recap'
import { viewFor } from '../phone/side'
import { blankSheet } from '../roster/sheet'
import { directed } from '../testing/directed'
import { advisedPainkillers } from './care'
import { movesOf } from './direct'
import { drawEvent, eventOf, EVENTS } from './events/deck'
import { askedRoll, helpingRolls } from './offers'
import { simulatedCommand } from './simulation'

const sceneOf = (table) => eventOf(table.state().director.scene?.id)
const propose = (table, seed = 1) => table.play({ ...table.proposals()[0].command, seed })

/** The journey, with each Survivor played by a player who has the Survivor's id. */
const seated = (table) => ({
  ...table.state(),
  survivors: table.state().survivors.map((one) => ({ ...one, playerId: one.id })),
})

function playUntil(table, isDone) {
  while (!isDone(table.state()))
    table.play(simulatedCommand(table.state(), table.rulings(), table.random))
}

test('a wounded group is led to First Aid: the worst hurt, by the best medic', () => {
  const table = directed({ sheets: { a: { painkillers: true }, c: { fa: 2, nfa: 8 } } })
  table.set('a', 'hits', 2)
  table.set('b', 'hits', 3)
  const advised = helpingRolls(table.state(), table.rulings()).filter((one) => one.isAdvised)
  expect(advised).toMatchObject([{ label: 'C gives B First Aid' }])
  expect(promptOf(table.state(), table.rulings()).detail).toMatch(
    /^B is Crippled. First Aid from C heals/,
  )
  expect(advisedPainkillers(table.state(), table.rulings()).label).toBe('A takes Painkillers')
})

test('a phone is told that First Aid is due, though it is another player’s to give', () => {
  const table = directed({ sheets: { c: { fa: 2, nfa: 8 } } })
  const isDue = () => viewFor(seated(table), table.rulings(), 'b').side.isFirstAidDue
  expect(isDue()).toBe(false)
  table.set('b', 'hits', 3)
  expect(isDue()).toBe(true)
})

test('a player whose Survivor dies gets another, though a late player has joined', () => {
  const table = directed()
  const sheet = { ...blankSheet('late', table.rulings()), name: 'Late' }
  table.editRoster({ type: 'save', sheet })
  table.play({ type: 'join', sheet, player: '' })
  table.set('a', 'hits', 4)
  const [move] = movesOf(seated(table), table.rulings())
  expect(move.plan(seeded(1)).commands).toMatchObject([{ type: 'join', sheet: { playerId: 'a' } }])
})

test('no kit is offered when a Safe House is about to heal for nothing', () => {
  const table = directed()
  table.set('a', 'hits', 2)
  const state = { ...table.state(), director: { ...table.state().director, hasPeaked: true } }
  expect(helpingRolls(state, table.rulings())).toEqual([])
})

test('when all are scattered, the first has no group to find, and the rest each get their own card', () => {
  const table = directed()
  for (const who of ['a', 'b', 'c']) table.set(who, 'isolated', 1)
  const turns = ['a', 'b', 'c'].map(() => {
    propose(table)
    const { id, kind } = sceneOf(table)
    table.play(askedRoll(table.state()).command)
    const [{ label }] = table.proposals()
    return { id, kind, label, text: propose(table).text }
  })
  expect(turns).toMatchObject([
    { kind: 'alone', label: 'A waits for the others', text: 'A waits for the others' },
    { kind: 'return', label: 'B rejoins the group' },
    { kind: 'return' },
  ])
  expect(turns[1].id).not.toBe(turns[2].id)
})

test('the lost have a card for each slot of a party of five, and none comes twice running', () => {
  const random = seeded(1)
  let drawn = []
  const ids = Array.from({ length: 300 }, () => {
    drawn = drawEvent({ return: 1 }, drawn, random).drawn
    return drawn.at(-1)
  })
  expect(new Set(ids.slice(0, 10)).size).toBe(10)
  expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([])
})

test('the recap tells each event of the road, and how the Fight began', () => {
  const onTheRoad = ['quiet', 'find', 'hazard', 'stranger', 'choice', 'fight']
  expect(EVENTS.filter(({ kind, recap }) => onTheRoad.includes(kind) && !recap)).toEqual([])
  const table = directed()
  playUntil(table, ({ resting }) => resting)
  const told = eveningsOf(table.state())[0].lines.join(' ')
  const events = table
    .state()
    .director.drawn.map(eventOf)
    .filter(({ recap }) => recap)
  const isTold = (line) => ['A', 'B', 'C'].some((who) => told.includes(line.replace('{who}', who)))
  expect(events.length).toBeGreaterThan(3)
  expect(events.filter(({ recap }) => ![recap].flat().some(isTold))).toEqual([])
})

test('an averted failure is told once, as the success that it became', () => {
  const table = directed()
  for (let seed = 1; sceneOf(table)?.test?.[0] !== 'nfa'; seed++) {
    if (seed > 1) table.undo()
    expect(propose(table, seed).text).not.toContain(sceneOf(table).title)
  }
  const [good, bad] = sceneOf(table).recap.map((line) => line.replace('{who}', 'A'))
  const told = () => eveningsOf(table.state())[0].lines.slice(1)
  expect(told()).toEqual([])
  table.play({ ...askedRoll(table.state()).command, die: 10 })
  expect(told()).toEqual([bad])
  table.play({ type: 'avert', who: 'b', die: 1, nudge: null })
  expect(told()).toEqual([good])
})

test('a journey against Safehouse opens on the last one, until the group goes on', () => {
  const table = directed({ stages: [blankStage('end', 'Pier')] })
  const opening = () => openingRecap(table.state(), () => table.campaign().matches)
  expect(opening()).toEqual([])
  table.play({ type: 'arrive', stage: 0, onward: null })
  table.finish()
  const stages = [blankStage('on', 'Island')]
  table.start({ title: '', from: 'Pier', survivorIds: ['a', 'b'], stages, isDirected: true })
  expect(opening()).toEqual(['Three set out from Home.', 'The group was rescued.'])
  propose(table)
  expect(opening()).toEqual([])
})

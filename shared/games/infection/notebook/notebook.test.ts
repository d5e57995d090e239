import { crc32 } from 'node:zlib'
import { expect, test } from 'vitest'
import { exportOf } from '../../../campaign/reports/export'
import { beginNextSeason } from '../../../campaign/season/begin'
import { NOW } from '../../../campaign/testing/table'
import { viewOf } from '../../../campaign/view'
import { pagesOf } from '../../../core/notebook'
import { blankStage } from '../data/stage'
import { journey } from '../testing/journey'
import { contentsOf, entryFor } from './contents'
import { stageEntry, wordsOf } from './entry'

const write = (id, changes) => ({ type: 'write-page', id, changes })
const sectionsOf = ({ state }, plan?) => contentsOf(viewOf(state), pagesOf(state.notebook), plan)
const entriesOf = (journal) => sectionsOf(journal).flatMap(({ entries }) => entries)
const outline = (journal, plan?) =>
  sectionsOf(journal, plan).map(({ title, entries }) => [title, ...entries.map((one) => one.title)])

function prepared() {
  const table = journey()
  table.run(write('dog', { kind: 'scene', title: 'The dog', stageId: 'one' }))
  table.run(write('fog', { kind: 'scene', text: '> Fog rolls in.', stageId: 'two' }))
  table.run(write('roz', { kind: 'person', title: 'Roz', text: 'A mechanic.' }))
  table.run(write('a', { kind: 'person', title: 'A', text: 'Is bitten.' }))
  table.play({ type: 'jot', jot: { id: 'old', text: 'The gate is weak.', forRecap: false } })
  return table
}

test('a change patches only its own field, so two changes to one page both stay', () => {
  const table = prepared()
  const { entry } = table.journal.prepare(write('dog', { isDone: true }), NOW)
  expect(entry.patches).toEqual([{ op: 'add', path: ['notebook', 'dog', 'isDone'], value: true }])
  table.run(write('dog', { isDone: true }))
  table.run(write('dog', { text: 'It barks.', stageId: null }))
  expect(exportOf(table.journal.state).campaign.notebook[0]).toEqual({
    id: 'dog',
    number: 1,
    kind: 'scene',
    title: 'The dog',
    text: 'It barks.',
    isDone: true,
  })
  expect(table.journal.prepare(write('dog', { isDone: true }), NOW).kind).toBe('stale')
})

test('a change to a page that was torn out does not bring half of it back, but Undo does', () => {
  const table = prepared()
  table.run({ type: 'remove-page', id: 'roz' })
  expect(table.journal.prepare(write('roz', { text: 'Late' }), NOW).kind).toBe('impossible')
  table.undo('outside')
  expect(table.journal.state.notebook.roz.text).toBe('A mechanic.')
})

test('scenes stand under their stage, and a stage with no notes opens at its next scene', () => {
  const table = prepared()
  const plan = { title: '', from: 'Pier', stages: [blankStage('three', 'The island')] }
  expect(outline(table.journal, plan)).toEqual([
    ['Journey 1', 'To Depot', 'The dog', 'To Pier', 'Fog rolls in.', 'Jotted notes'],
    ['Planned next', 'To the island'],
    ['People', 'Roz'],
    ['Survivors', 'Goals and secrets', 'A', 'B', 'C'],
  ])
  expect(outline(table.journal, table.state())).toEqual(outline(table.journal))
  expect(entryFor(table.state(), entriesOf(table.journal))).toBe('dog')
  table.run(write('dog', { isDone: true }))
  expect(entryFor(table.state(), entriesOf(table.journal))).toBe('one')
  expect(entriesOf(table.journal).map(wordsOf).join()).not.toContain('ZEBRA')
})

test('a finished journey’s notes last, and the next opens on its recap', () => {
  const table = prepared()
  table.play({
    type: 'save-stage',
    index: 0,
    stage: { ...blankStage('one', 'Depot'), notes: 'Rats' },
  })
  table.play({ type: 'end-journey' })
  table.finish()
  table.start({ title: '', from: 'Home', survivorIds: ['a'], stages: [blankStage('next', 'Dam')] })
  const entries = entriesOf(table.journal)
  expect(entries.map(wordsOf).join()).toMatch(/Is bitten.*Rats.*The gate is weak/s)
  const opened = entries.find(({ id }) => id === entryFor(table.state(), entries))
  expect(opened).toMatchObject({
    title: 'Previously…',
    text: '> Three set out from Home.\n> The journey ended short of Depot.',
  })
})

test('every page goes on to the next season, even one without the group', () => {
  const table = prepared()
  table.run(write('dog', { isDone: true }))
  const next = beginNextSeason(table.journal, 'Two', { id: 'two', at: NOW, checksum: crc32 }, false)
  expect(outline(next)).toEqual([
    ['Scenes for anywhere', 'Fog rolls in.'],
    ['People', 'Roz', 'A'],
    ['Earlier', 'The dog'],
  ])
})

test('while Safehouse runs the Infected, the notebook keeps each stage’s plan to itself', () => {
  const special = { id: 'x', name: 'Doorman', tokens: 1, attack: 'hit', notes: '' }
  const stage = { ...blankStage('pier', 'Pier'), notes: 'An ambush.', specials: [special] }
  const state = journey().state()
  const directed = { ...state, director: { isOn: true } }
  expect(stageEntry(stage, '', state)).toMatchObject({ text: 'An ambush.', specials: [{}] })
  expect(stageEntry(stage, '', directed)).toMatchObject({ text: '', specials: [] })
})

import { expect, test } from 'vitest'
import { released } from '../../../campaign/testing/released'
import { readScenarioFile, writeScenarioFile } from '../files/scenario-file'
import { scenarioSource } from './briefing'
import { SCENARIOS } from './built-in'
import { addItem, changeItem, removeItem, renumber, reshape, setTurns } from './editing'
import { Scenario } from './scenario'

const [dancing, parking] = SCENARIOS
const first = { list: 'entryPoints', index: 0 }

test('a marker snaps to half inches and stays on the table', () => {
  expect(changeItem(dancing, first, { x: 7.3, y: 99 }).layout.entryPoints[0]).toEqual({
    x: 7.5,
    y: 36,
  })
})

test('the schedule follows added and removed entry points, but not renumbered ones', () => {
  expect(addItem(dancing, 'entryPoints').schedule[0].start).toEqual([4, 4, 4, 4, 4])
  expect(removeItem(parking, first).schedule[0].start).toEqual([4, 4, 4, 4, 0])
  const swapped = renumber(parking, first, 1)
  expect(swapped.layout.entryPoints[1]).toEqual(parking.layout.entryPoints[0])
  expect(swapped.schedule).toEqual(parking.schedule)
})

test.each(SCENARIOS)('$name stays valid on a tiny table, over one turn', (scenario) => {
  const small = reshape(scenario, (draft) => Object.assign(draft, { width: 12, height: 12 }))
  expect(Scenario.safeParse(setTurns(small, 1)).error).toBeUndefined()
})

test.each(SCENARIOS)('$name comes back from a file as the user’s own', async (scenario) => {
  const read = await readScenarioFile(Buffer.from(writeScenarioFile(scenario)), 'mine')
  expect(read.scenario).toEqual({ ...scenario, id: 'mine' })
  expect(scenarioSource(read.scenario)).toBe('house')

  const tooLong = { ...scenario, schedule: Array(21).fill(scenario.schedule[0]) }
  expect((await readScenarioFile(Buffer.from(writeScenarioFile(tooLong)), 'mine')).message).toBe(
    'This scenario cannot be used. The schedule can have 20 turns at most.',
  )
})

test('a scenario file that a release saved opens whole', async () => {
  const text = released('scenario.json', 3)
  const { scenario } = await readScenarioFile(new TextEncoder().encode(text), 'own')
  expect(scenario).toMatchObject({ ...JSON.parse(text).scenario, name: 'Chemist Run' })
})

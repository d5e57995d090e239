import { expect, test } from 'vitest'
import { defaultRulings } from '../../../core/rulings'
import { blankStage } from '../data/stage'
import { blankSheet } from '../roster/sheet'
import { enrol } from '../roster/state'
import { RULINGS } from '../rulings'
import { absentees, whyNotStart } from './start'

const setup = { title: '', from: 'Home', survivorIds: ['a'], stages: [blankStage('one', 'Pier')] }

test.each([
  [{}, undefined],
  [{ survivorIds: [] }, 'Pick or roll at least one Survivor.'],
  [{ survivorIds: [...'abcdefghijklm'] }, 'A group has 12 Survivors at most.'],
  [{ from: ' ' }, 'Every place on the route needs a name.'],
  [{ stages: [blankStage('one', '')] }, 'Every place on the route needs a name.'],
])('a set-up with %j is told: %s', (change, message) => {
  expect(whyNotStart({ ...setup, ...change })?.message).toBe(message)
})

test.each([
  [[], ['b']],
  [['ann'], ['b']],
  [['ben'], ['a', 'b']],
])('with the planned seats %j, %j stays behind', (seats, staying) => {
  const roster = { survivors: {} }
  for (const [id, playerId] of [
    ['a', 'ann'],
    ['b', 'ben'],
    ['c', null],
  ]) {
    enrol(roster, { ...blankSheet(id, defaultRulings(RULINGS)), playerId })
  }
  const players = [
    { id: 'ann', active: true },
    { id: 'ben', active: false },
  ]
  expect(absentees({ roster, players }, seats)).toEqual(staying)
})

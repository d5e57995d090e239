import { expect, test } from 'vitest'
import { infection } from '../game'
import { publicView } from '../match/views'
import { journey } from '../testing/journey'
import { copyOf, sheetOf } from './sheet'

const photo = 'a'.repeat(64)

function pictured() {
  const table = journey()
  const before = sheetOf(table.campaign().roster.survivors.a)
  table.editRoster({ type: 'set-photo', id: 'a', photo })
  return {
    ...table,
    before,
    member: () => table.campaign().roster.survivors.a,
    shown: () => publicView(table.state(), table.rulings()).survivors.map((one) => one.photo),
  }
}

test('a photo given on the road shows there, and goes even after play has copied it', () => {
  const table = pictured()
  expect(table.shown()).toEqual([photo, undefined, undefined])
  table.set('a', 'kills', 1)
  table.editRoster({ type: 'set-photo', id: 'a', photo: null })
  expect(table.shown()).toEqual([undefined, undefined, undefined])
  expect(table.member()).not.toHaveProperty('photo')
})

test('a form that was opened before the photo was given does not take it away', () => {
  const table = pictured()
  table.editRoster({ type: 'save', sheet: { ...table.before, name: 'Ada' } })
  expect(table.member()).toMatchObject({ name: 'Ada', photo })
})

test('a photo goes into a copy for the collection, and into the next season', () => {
  const table = pictured()
  expect(copyOf(table.member(), table.newId).photo).toBe(photo)
  expect(infection.nextSeason(table.campaign().roster).survivors.a.photo).toBe(photo)
})

test('a phone may set the photo of its own player’s Survivor alone', () => {
  const roster = { survivors: { a: { playerId: 'ann' }, b: { playerId: 'bo' } } }
  const mayAnn = (id) =>
    infection.phone.permitsEdit(roster, { type: 'set-photo', id, photo }, 'ann')
  expect(['a', 'b', 'nobody'].map(mayAnn)).toEqual([true, false, false])
})

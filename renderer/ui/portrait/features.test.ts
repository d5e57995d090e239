import { expect, test } from 'vitest'
import { featuresOf } from './features'
import { HEADS } from './shapes'

const ids = Array.from({ length: 200 }, (_, index) => `team-${index + 1}`)

test('ids that differ by one digit get different faces, with every head in use', () => {
  const faces = ids.map((id) => featuresOf(id, 0))
  expect(new Set(faces.map((face) => JSON.stringify(face))).size).toBe(ids.length)
  expect(new Set(faces.map(({ head }) => head)).size).toBe(Object.keys(HEADS).length)
})

test('a face is the same each time, until another is drawn', () => {
  expect(featuresOf('ann', 0)).toEqual(featuresOf('ann', 0))
  for (const id of ids) expect(featuresOf(id, 1)).not.toEqual(featuresOf(id, 0))
})

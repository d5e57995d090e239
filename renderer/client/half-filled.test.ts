import { expect, test } from 'vitest'
import { z } from 'zod'
import { Name } from '@shared/core/fields'
import { halfFilled } from './half-filled'

test.each([
  [{ name: 'Ann', goals: ['Live'] }, true],
  [{ name: '', goals: [] }, true],
  [{ name: 7, goals: [] }, false],
  [{ name: '' }, false],
  [{ name: '', goals: [], old: 1 }, false],
  [null, false],
])('%j as a half-filled form: %s', (value, passes) => {
  const Sheet = z.strictObject({ name: Name, goals: z.array(Name).min(1) })
  expect(halfFilled(Sheet).safeParse(value).success).toBe(passes)
})

import { expect, test } from 'vitest'
import { dateOnly, eveningOf } from './times'

test('a game after midnight shows the date of its evening', () => {
  expect(eveningOf('2026-03-11T00:30')).toBe('2026-03-10')
  expect(dateOnly('2026-03-11T00:30')).toBe(dateOnly('2026-03-10T19:00'))
  expect(dateOnly('2026-03-11T05:00')).toBe(dateOnly('2026-03-11T19:00'))
  expect(dateOnly('no date')).toBe('')
})

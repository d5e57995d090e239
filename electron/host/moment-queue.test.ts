import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { MomentQueue } from './moment-queue'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function queue() {
  const told = vi.fn()
  const moments = new MomentQueue(told)
  return { moments, told, shown: () => moments.shown?.moment.type }
}

test('an action’s moments take turns, and quiet actions do not cut them short', () => {
  const { moments, told, shown } = queue()
  moments.follow(1, [{ type: 'killshot' }, { type: 'frenzy' }])
  moments.follow(2, [])
  expect(shown()).toBe('killshot')
  vi.advanceTimersToNextTimer()
  expect(shown()).toBe('frenzy')
  vi.advanceTimersToNextTimer()
  expect([shown(), told.mock.calls.length]).toEqual([undefined, 2])
})

test('a moment goes when its own action is undone, and not when a later one is', () => {
  const { moments, shown } = queue()
  moments.follow(1, [{ type: 'death' }])
  moments.withdraw(2)
  expect(shown()).toBe('death')
  moments.withdraw(1)
  expect(shown()).toBeUndefined()
})

test('a lasting moment comes last, and stays until the next action', () => {
  const { moments, shown } = queue()
  moments.follow(1, [{ type: 'secret', isLasting: true }, { type: 'death' }])
  expect(shown()).toBe('death')
  vi.runAllTimers()
  expect(shown()).toBe('secret')
  moments.follow(2, [])
  expect(shown()).toBeUndefined()
})

import { expect, test } from 'vitest'
import { GAMES } from '../../games/list'
import { newTable, NOW } from '../testing/table'

test('a plan that would be too long is refused in a player’s words', () => {
  const { journal, run } = newTable(GAMES.find(({ isCooperative }) => isCooperative))
  const planOf = (count, from = 0) => ({
    type: 'plan',
    planned: Array.from({ length: count }, (_, index) => {
      return { id: `p${from + index}`, title: '', scenarioId: null, playerIds: [] }
    }),
  })
  const words = 'That cannot be saved. The plan can have 500 entries at most.'
  expect(journal.prepare(planOf(501), NOW).message).toBe(words)
  for (let from = 0; from < 5000; from += 500) run(planOf(500, from))
  expect(journal.prepare(planOf(1, 5000), NOW).message).toMatch(/can have 5,?000 fixtures/)
})

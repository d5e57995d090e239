import { expect, test } from 'vitest'
import { infection } from '../game'
import { grabber, journey } from '../testing/journey'

/** Each Survivor's player has the Survivor's id. */
function seated(table) {
  const state = () => ({
    ...table.state(),
    survivors: table.state().survivors.map((one) => ({ ...one, playerId: one.id })),
  })
  const view = (id) => infection.phone.viewFor(state(), table.rulings(), id)
  return {
    view,
    own: (id) => view(id).side.own[0],
    permits: (id, command) => infection.phone.permits(state(), command, id),
    news(id, act) {
      const before = state()
      act()
      return infection.phone.whatItDid(before, state(), id, table.rulings())
    },
  }
}

test('a cancel names the successes that it would void, in order and with their dice', () => {
  const table = journey().fight()
  table.round({ a: 5, b: 2, horde: 4 })
  expect(seated(table).own('a').fight.go.toCome).toBe('the Horde (4) and B (2)')
})

test('the winner of Advantage sets the range, and the others are told who does', () => {
  const table = journey().fight({ range: null })
  const { view, own, permits } = seated(table)
  table.advantage({ a: 2, b: 4, horde: 3 })
  const { command } = own('b').fight.choices[1]
  expect(view('b')).toMatchObject({ isYourGo: true, prompt: 'You set the range' })
  expect(view('a').side.table.prompt.detail).toBe('B sets the range.')
  expect([own('a').fight.choices, permits('a', command), permits('b', command)]).toEqual([
    [],
    false,
    true,
  ])
})

test('a roll-off says who rolls, and each of them can claim it', () => {
  const table = journey().fight()
  const { view, own, permits } = seated(table)
  table.round({ a: 3, horde: 3 })
  expect(view('b').side.table.prompt.detail).toMatch(/^A and The Horde tie. Each rolls a d10/)
  expect(view('a').prompt).toBe('Your roll-off')
  const [{ command }] = own('a').fight.choices
  expect([permits('a', command), permits('b', command)]).toEqual([true, false])
})

test('a search waits for the Infected to say what is found', () => {
  const table = journey().fight()
  const { view, own, permits } = seated(table)
  table.round({ a: 3 }, { a: 'nfa' })
  const uses = own('a').fight.go.nfa.find(({ range }) => range === 'far').uses
  expect(table.play(uses.find(({ id }) => id === 'search').offers[0].command).text).toBe(
    'A starts to search',
  )
  expect(view('a')).toMatchObject({ isYourGo: false, prompt: 'A searches' })
  const { command } = table.offers().answer
  expect(permits('a', command)).toBe(false)
  const answer = { ...command, use: { type: 'search', found: 'painkillers' } }
  expect(table.play(answer).text).toBe('A moves to Far, then finds Painkillers')
})

test('a hit is taken for a companion only when both have said so', () => {
  const table = journey().fight()
  const { view, own, permits } = seated(table)
  table.set('a', 'hits', 3)
  table.round({ horde: 3 })
  expect(view('a').prompt).toBe('You are about to die')
  expect(permits('a', { type: 'shield', who: 'b', to: 'a', telling: null })).toBe(false)
  table.play(own('b').fight.stepIns.find(({ isUrgent }) => isUrgent).command)
  const { command } = own('a').fight.shield
  expect([permits('a', command), permits('b', command)]).toEqual([true, false])
  table.play(command)
  expect([table.survivor('a').hits, table.survivor('b').slots]).toEqual([3, 1])
})

test('a phone is told that it failed, was hit or held, is about to die, and died', () => {
  const table = journey().fight({ specials: [grabber] })
  const { news } = seated(table)
  table.set('a', 'hits', 2)
  expect(news('a', () => table.round({ horde: 3, sp: 2 }))).toBe(
    'Your 10 fails. You are Incapacitated by Grabber. You are hit, and are Crippled. One more would kill you.',
  )
  expect(news('a', () => table.round({ horde: 3 }))).toBe(
    'Your 10 fails. The Horde is about to kill you.',
  )
  expect(news('a', () => table.infected())).toBe('You fell to the Horde.')
  expect(news('b', () => table.set('c', 'hits', 0))).toBeNull()
})

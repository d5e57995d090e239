import fc from 'fast-check'
import { expect, test } from 'vitest'
import { logPage, stepLabels } from './log'
import { act, AT, forged, read, reopened, TALLY, NEXT_TALLY, tally, textOf } from './testing/toy'
import { difference, patched } from './patches'

test('an action counts only once it is committed', () => {
  const journal = tally(2)
  const first = journal.prepare(3, AT)
  const second = journal.prepare(4, AT)
  expect(journal.state.count).toBe(2)
  journal.commit(first)
  expect(journal.state).toEqual({ count: 5, added: [2, 3] })
  expect(() => journal.commit(second)).toThrow('stale')
})

test.each([
  ['a refusal', 13, 'unlucky'],
  ['a command of the wrong shape', 'two', 'whole number'],
  ['a state past its schema', 1000, 'cannot be saved'],
  ['a redo with nothing undone', 'redo', 'nothing to redo'],
])('%s leaves no trace', (_, action, message) => {
  const journal = tally(2)
  expect(act(journal, action).message).toContain(message)
  expect(journal.state).toEqual({ count: 2, added: [2] })
  expect(journal.lastSeq).toBe(1)
})

test('any run of actions, undos, redos and restarts behaves as two stacks do', () => {
  const action = fc.oneof(fc.nat(9), fc.constantFrom('undo', 'redo', 'restart'))
  const property = fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
    let journal = tally()
    const added = []
    const undone = []
    const label = (stack) => (stack.length ? `Add ${stack.at(-1)}` : null)
    for (const one of actions) {
      if (one === 'restart') journal = reopened(journal)
      else act(journal, one)
      if (one === 'undo') undone.push(...added.splice(-1))
      if (one === 'redo') added.push(...undone.splice(-1))
      if (typeof one === 'number') {
        added.push(one)
        undone.length = 0
      }
      expect(journal.state.added).toEqual(added)
      expect(stepLabels(journal)).toEqual({ undo: label(added), redo: label(undone) })
    }
  })
  fc.assert(property, { seed: 1 })
})

test('the log comes in pages, newest first, and marks what was undone', () => {
  const journal = tally(...Array(120).fill(1), 7, 'undo')
  const page = logPage(journal, null)
  expect(page.slice(0, 3).map(({ kind, text, isUndone }) => [kind, text, isUndone])).toEqual([
    ['undo', 'Add 7', false],
    ['do', 'Add 7', true],
    ['do', 'Add 1', false],
  ])
  expect([page.length, logPage(journal, page.at(-1).seq).length]).toEqual([100, 22])
})

test('opening replays patches, so later rules do not change a save', () => {
  const laterRules = { ...TALLY, apply: () => expect.unreachable() }
  expect(reopened(tally(2, 3), laterRules).state.count).toBe(5)
})

test('an upgrade keeps the log, and undo stops there', () => {
  let journal = reopened(tally(2, 3, 4, 'undo'), NEXT_TALLY)
  expect(journal.state).toEqual({ total: 5, added: [2, 3] })
  expect(logPage(journal, null).map(({ text }) => text)).toEqual([
    'Upgraded from save format version 2 to 3',
    'Add 4',
    'Add 4',
    'Add 3',
    'Add 2',
  ])
  expect(stepLabels(journal)).toEqual({ undo: null, redo: null })
  act(journal, 10)
  expect(read(NEXT_TALLY, textOf(journal)).upgradedFrom).toBeNull()
  journal = reopened(journal)
  expect([act(journal, 'undo').ok, act(journal, 'undo').ok]).toEqual([true, false])
  expect(journal.state.total).toBe(5)
})

test.each([
  ['an undo of the wrong action', { kind: 'undo', target: 7 }],
  ['an upgrade from no version', { kind: 'snapshot', versions: { version: 0 } }],
  ['a patch to a prototype', { patches: [{ op: 'add', path: ['__proto__', 'x'], value: 1 }] }],
  [
    'a patch through a constructor',
    { patches: [{ op: 'add', path: ['constructor', 'prototype', 'x'], value: 1 }] },
  ],
  ['a patch to a length', { patches: [{ op: 'replace', path: ['added', 'length'], value: 1e9 }] }],
  ['a key that schemas skip', { command: JSON.parse('{"__proto__":null}') }],
])('a well-sealed line with %s is refused', (_, change) => {
  const text = forged(tally(1, 2, 3), (lines) => Object.assign(lines[2], change))
  expect(read(TALLY, text)).toMatchObject({ cause: expect.stringMatching(/^Line 3 /) })
  expect({}.x).toBeUndefined()
})

test('the difference between any two states patches one into the other', () => {
  const key = fc.constantFrom('a', 'b', 'c')
  const state = fc.object({ key, values: [fc.nat(2), fc.constant(null)], maxDepth: 3, maxKeys: 3 })
  const property = fc.property(state, state, (old, next) => {
    expect(patched(old, difference(old, next))).toEqual(next)
    expect(difference(old, structuredClone(old))).toEqual([])
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a file is upgraded twice, and each line is read as its own version wrote it', () => {
  const once = reopened(tally(2), NEXT_TALLY)
  act(once, 3)
  const migrations = { ...NEXT_TALLY.migrations, 3: { state: (old) => ({ ...old, total: 100 }) } }
  const twice = reopened(reopened(once, { ...NEXT_TALLY, version: 4, migrations }))
  expect(twice.state).toEqual({ total: 100, added: [2, 3] })
  expect([1, 3].map((seq) => twice.entry(seq).patches.at(-1))).toEqual([
    { op: 'replace', path: ['count'], value: 2 },
    { op: 'replace', path: ['total'], value: 5 },
  ])
})

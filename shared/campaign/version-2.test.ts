import { describe, expect, test } from 'vitest'
import { COLLECTION_JOURNAL } from '../collection/collection'
import { GAMES } from '../games/list'
import { exportOf } from './reports/export'
import { eventsOf, framesOf } from './reports/replay'
import { opened, released } from './testing/released'

const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

const NAMES = [...GAMES.map(({ id }) => id), 'upgraded']

describe.each(NAMES)('the released save %s', (name) => {
  const text = released(`${name}.safehouse`, 2)

  test('opens with every exported field, and replays each game to where it stands', () => {
    const journal = opened(text)
    expect(exportOf(journal.state)).toMatchObject(JSON.parse(released(`${name}.export.json`, 2)))
    const matches = Object.values(journal.state.matches)
    for (const { id, struck, result } of matches) {
      expect([...framesOf(journal, id)].at(-1).match).toMatchObject({ struck, result })
    }
    expect(matches.flatMap(({ id }) => eventsOf(journal, id)).length).toBeGreaterThan(2)
  })
})

test.each([
  ...GAMES.map(({ id }) => [`${id}.safehouse`, undefined]),
  ['Collection.safehouse-collection', COLLECTION_JOURNAL],
])('a program may still send every command of %s', (name, kind) => {
  const text = released(name, 2)
  const journal = opened(text, kind)
  const commands = linesOf(text).flatMap(({ command }) => command ?? [])
  const problems = commands.flatMap(
    (command) => journal.kind.parseCommand(command, journal.state).problem ?? [],
  )
  expect(problems).toEqual([])
  expect(commands.length).toBeGreaterThan(10)
})

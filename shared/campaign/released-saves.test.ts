import { expect, test } from 'vitest'
import { COLLECTION_JOURNAL } from '../collection/collection'
import { gameOf } from '../games/list'
import { isLive, storedMatches } from './campaign'
import { roundsOf } from './season/rounds'
import { exportOf } from './reports/export'
import { eventsOf, framesOf } from './reports/replay'
import { gamesReleasedIn, opened, released } from './testing/released'

const idsIn = (version) => gamesReleasedIn(version).map(({ id }) => id)
const VERSION_2 = [...idsIn(2), 'upgraded']
const SAVES = [
  ...VERSION_2.map((name) => [name, 2]),
  ...idsIn(3).flatMap((id) => [id, `${id}-ended`].map((name) => [name, 3])),
]

test.each(VERSION_2)(
  'version 2’s %s keeps the old rulings of the table, and gives each match a round',
  (name) => {
    const { state } = opened(released(`${name}.safehouse`, 2))
    const { isCooperative, rulings } = gameOf(state)
    const old = { 'bye-points': 'none', 'tie-break': 'score', 'minimum-attendance': 'none' }
    expect(state.rulings).toMatchObject(
      Object.fromEntries(Object.entries(old).filter(([id]) => rulings[id])),
    )
    const placed = roundsOf(state).flatMap(({ matches }) => matches.map(({ id }) => id))
    const live = storedMatches(state, isLive).map(({ id }) => id)
    expect(placed.sort()).toEqual(isCooperative ? [] : live.sort())
  },
)

test.each(SAVES)(
  '%s of version %i opens with every exported field, and replays each game to where it stands',
  (name, version) => {
    const journal = opened(released(`${name}.safehouse`, version))
    const exported = JSON.parse(released(`${name}.export.json`, version))
    expect(exportOf(journal.state)).toMatchObject(exported)
    const matches = Object.values(journal.state.matches)
    for (const { id, struck, result } of matches) {
      expect([...framesOf(journal, id)].at(-1).match).toMatchObject({ struck, result })
    }
    expect(matches.flatMap(({ id }) => eventsOf(journal, id)).length).toBeGreaterThan(2)
  },
)

test('version 3’s collection opens with its items and its photo', () => {
  const { state, contents } = opened(
    released('Collection.safehouse-collection', 3),
    COLLECTION_JOURNAL,
  )
  expect(Object.values(state.items).flatMap(Object.values)).toHaveLength(9)
  expect(Object.keys(contents.photos)).toHaveLength(1)
})

test.each([
  ...VERSION_2.map((name) => [`${name}.safehouse`, undefined]),
  ['Collection.safehouse-collection', COLLECTION_JOURNAL],
])('a program may still send every command of %s, with the same outcome', (name, kind) => {
  const text = released(name, 2)
  const played = opened(text, kind)
  // A file that began in version 1 is taken up from its upgrade.
  const start = played.contents.spans.find(({ version }) => version === 2).seq
  const again = opened(text.split('\n', start + 1).join('\n'), kind)
  const actions = played.contents.history.inForce.filter((seq) => seq > start)
  for (const { command, at } of actions.map((seq) => played.entry(seq))) {
    const pending = again.prepare(command, at, 'program')
    expect(pending.message, JSON.stringify(command)).toBeUndefined()
    again.commit(pending)
  }
  expect(actions.length).toBeGreaterThan(0)
  const outcome = ({ state }) => (kind ? state : exportOf(state).standings)
  expect(outcome(again)).toEqual(outcome(played))
})

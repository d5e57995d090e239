import { applyPatches } from 'immer'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { COLLECTION_JOURNAL } from '../collection/collection'
import { mapValues } from '../core/map-values'
import { act, forged, read, reopened, textOf } from '../journal/testing/toy'
import { CAMPAIGN_JOURNAL } from './campaign-journal'
import { exportOf } from './reports/export'
import { eventsOf, framesOf } from './reports/replay'
import { playedCampaign } from './testing/played'
import { gamesReleasedIn, opened, released } from './testing/released'

afterEach(() => void vi.restoreAllMocks())

/** The actions in force in a version 1 text, each with its match as it then stood. */
function actionsIn(text) {
  const [header, ...lines] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const inForce = []
  let { state } = header
  for (const line of lines) {
    state = applyPatches(state, line.patches)
    if (line.kind === 'undo') inForce.pop()
    else inForce.push({ ...lines[(line.target ?? line.seq) - 1], frame: state.matches[line.match] })
  }
  return inForce
}

/** Pretends that a game has gone on to its next version. */
function withNextVersion(game, migration) {
  const { version, migrations } = game
  vi.spyOn(game, 'version', 'get').mockReturnValue(version + 1)
  vi.spyOn(game, 'migrations', 'get').mockReturnValue({ ...migrations, [version]: migration })
}

describe.each(gamesReleasedIn(1))('$name', (game) => {
  const text = released(`${game.id}.safehouse`)
  const played = playedCampaign(game, 2)

  test('version 1 opens with every exported field, frame and event', () => {
    const journal = reopened(opened(text))
    expect(exportOf(journal.state)).toMatchObject(JSON.parse(released(`${game.id}.export.json`)))
    const actions = actionsIn(text)
    for (const id of Object.keys(journal.state.matches)) {
      const own = actions.filter(({ match }) => match === id)
      expect([...framesOf(journal, id)]).toMatchObject(
        own.map(({ at, text, frame }) => ({ at, text, match: frame })),
      )
      expect(eventsOf(journal, id)).toEqual(own.flatMap(({ events }) => events))
    }
    expect(actions.flatMap(({ events }) => events).length).toBeGreaterThan(2)
  })

  test('damage to any line of an upgraded file leaves a copy that opens and plays on', () => {
    const journal = opened(text)
    const states = { [journal.lastSeq]: journal.state }
    for (const action of [{ type: 'rename', title: 'Later' }, 'undo', 'redo']) {
      const { entry, state } = act(journal, action)
      states[entry.seq] = state
    }
    const { lines } = journal.contents
    const old = text.trim().split('\n')
    for (let seq = 1; seq < lines.length; seq++) {
      const damaged = lines.with(seq, lines[seq].replace('"at":"2', '"at":"3'))
      const { cause, intact } = read(CAMPAIGN_JOURNAL, damaged.join('\n'))
      expect([cause, intact.length]).toEqual([expect.stringContaining(`Line ${seq + 1} `), seq])
      // Each old line is like the last, so only some of a long file's are opened.
      if (seq > 70 && seq < old.length - 3 && seq % 25) continue
      const copy = opened(intact.join('\n'))
      expect(copy.state).toEqual(states[seq - 1] ?? opened(old.slice(0, seq).join('\n')).state)
      expect(act(copy, { type: 'rename', title: 'Recovered' }).ok).toBe(true)
      expect(reopened(copy).state.title).toBe('Recovered')
    }
  })

  test('frames and events from before an upgrade are upgraded, once', () => {
    const frame = (match) => ({ ...match, title: `New ${match.title}` })
    const event = (old) => ({ ...old, when: `New ${old.when}` })
    const state = (old) => ({ ...old, matches: mapValues(old.matches, frame) })
    const { version } = CAMPAIGN_JOURNAL
    const migrations = { [version]: { state, frame, event } }
    const kind = { ...CAMPAIGN_JOURNAL, version: version + 1, migrations }
    const upgraded = opened(textOf(played), kind)
    const [matchId] = Object.keys(played.state.matches)
    act(upgraded, { type: 'note', matchId, notes: 'Written afterwards' })
    const before = [...framesOf(played, matchId)].map(({ match }) => frame(match))
    const after = [...framesOf(reopened(upgraded), matchId)].map(({ match }) => match)
    expect(before.length).toBeGreaterThan(20)
    expect(after).toEqual([...before, { ...before.at(-1), notes: 'Written afterwards' }])
    expect(eventsOf(upgraded, matchId)).toEqual(eventsOf(played, matchId).map(event))
  })

  test('the game’s own migration reshapes its roster, its matches and their frames', () => {
    const [matchId] = Object.keys(played.state.matches)
    const frames = [...framesOf(played, matchId)]
    // The same campaign as an earlier version of the game might have stored it.
    const wrap = (value) => ({ old: value })
    const old = forged(played, (lines) => {
      const [header, ...rest] = lines.splice(0)
      const matches = mapValues(played.state.matches, (one) => ({ ...one, state: wrap(one.state) }))
      const others = { ...matches, [matchId]: undefined }
      const state = { ...played.state, roster: wrap(played.state.roster), matches: others }
      lines.push({ ...header, state })
      for (const { text, match } of frames) {
        const patches = [['+', [], { ...match, state: wrap(match.state) }]]
        lines.push({ seq: lines.length, at: rest[0].at, match: matchId, text, patches })
      }
    })
    expect(read(CAMPAIGN_JOURNAL, old).cause).toContain('cannot be opened')
    withNextVersion(game, { roster: ({ old }) => old, state: ({ old }) => old })
    const upgraded = reopened(opened(old))
    expect(upgraded.state).toEqual(played.state)
    expect([...framesOf(upgraded, matchId)]).toEqual(frames)
    vi.restoreAllMocks()
    expect(read(CAMPAIGN_JOURNAL, textOf(upgraded)).cause).toContain('newer Safehouse')
  })

  test.each([
    ['a frame', { frame: (match) => (match.result ? match : { ...match, title: 7 }) }],
    ['an event', { event: (event) => (event.type === 'score' ? null : event) }],
  ])('a migration that would lose %s is refused, with the action', (_, faulty) => {
    const migrations = {
      ...CAMPAIGN_JOURNAL.migrations,
      1: { ...CAMPAIGN_JOURNAL.migrations[1], ...faulty },
    }
    const { cause } = read({ ...CAMPAIGN_JOURNAL, migrations }, text)
    expect(cause).toMatch(/cannot be upgraded\. Action \d+ cannot be read back/)
  })
})

test('a game’s migration reaches its own kinds in the collection, and no others', () => {
  const journal = opened(released('Collection.safehouse-collection'), COLLECTION_JOURNAL)
  const game = gamesReleasedIn(1).at(-1)
  const [{ id }] = game.collection
  const rename = (item) => ({ ...item, name: 'Upgraded' })
  withNextVersion(game, { items: { [id]: rename } })
  const { items } = journal.state
  expect(reopened(journal).state.items).toEqual({ ...items, [id]: mapValues(items[id], rename) })
})

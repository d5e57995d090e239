import { crc32 } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { pick, rollDie, seeded } from '../core/dice'
import { Journal } from '../journal/journal'
import { logPage, stepLabels } from '../journal/log'
import { act, AT, forged, read, textOf } from '../journal/testing/toy'
import { demoCampaign } from './demo'
import { matchesOf } from './campaign'
import { viewOf } from './view'
import { gameOf, GAMES } from '../games/list'
import { matchReport, reportMarkdown } from './reports/match-report'
import { eventsOf, framesOf, recall } from './reports/replay'
import { standingsChart, standingsTable } from './reports/standings-table'
import { summarise } from './reports/summary'
import { tableView } from './reports/table-view'
import { mutate } from './testing/mutate'
import { filledCollection } from './testing/played'

const RUNS = Number(process.env.FUZZ_RUNS ?? 300)
const timeout = 60_000 + RUNS * 200

function queryCampaign(journal) {
  const { state } = journal
  const game = gameOf(state)
  for (const query of [summarise, standingsTable, standingsChart]) query(state)
  for (const query of [game.careers, game.whatIsNext, game.entrants, game.honours])
    query(viewOf(state))
  for (const match of matchesOf(state)) {
    reportMarkdown(matchReport(state, match, recall(() => eventsOf(journal, match.id)).value ?? []))
    tableView(state, match)
    if (match.state !== null) game.unfinished(match.state)
  }
}

function replayAll(journal) {
  for (const id of Object.keys(journal.state.matches ?? {})) {
    recall(() => {
      for (const { match } of framesOf(journal, id)) tableView(journal.state, match)
    })
  }
}

function queryCollection({ state }) {
  for (const kind of GAMES.flatMap((game) => game.collection)) {
    for (const item of Object.values(state.items[kind.id] ?? {})) {
      for (const query of [kind.title, kind.summary]) expect(query(item)).toBeTypeOf('string')
      kind.duplicate?.(item, 'copy')
    }
  }
}

/** Whether the text opened. If it does, it must stand all that the app would then do with it. */
function opensSafely({ kind }, text, query) {
  const found = read(kind, text)
  if (found.status !== 'whole') return void expect(found.cause).toMatch(/\w/)
  const journal = new Journal(kind, found.contents, crc32)
  query(journal)
  replayAll(journal)
  const steps = ['undo', 'undo', 'undo', 'redo'].filter((step) => act(journal, step).ok)
  if (steps.length) query(journal)
  logPage(journal, null)
  stepLabels(journal)
  expect(read(kind, textOf(journal)).contents?.state).toEqual(journal.state)
  return true
}

const SCRAPS = ['', '\n', '\r', '"', '\\', '\0', '{', ']', '\ud800', '1e999', ',"sum":"00000000"}']

/** Each gives a changed text. All but the first have good checksums, as a forger's would. */
const CHANGES = {
  'its bytes': (journal, random) => {
    const text = textOf(journal)
    const at = rollDie(text.length, random)
    return text.slice(0, at) + pick(SCRAPS, random) + text.slice(at + rollDie(400, random) - 1)
  },
  'a line, sealed again': (journal, random) =>
    forged(journal, (lines) =>
      mutate(pick(random() < 0.5 ? lines : lines.slice(-3), random), random),
    ),
  'its state, sealed again': ({ kind, state }, random) =>
    forged(Journal.begin(kind, state, AT, crc32), ([header]) => {
      for (let count = rollDie(3, random); count > 0; count--) mutate(header.state, random)
    }),
}

const SUBJECTS = [
  ...GAMES.map((game) => ({
    name: game.name,
    journal: demoCampaign(game, { id: 'demo', at: AT, checksum: crc32 }),
    query: queryCampaign,
  })),
  { name: 'the collection', journal: filledCollection(), query: queryCollection },
]

describe.each(SUBJECTS)('a save of $name', ({ journal, query }) => {
  test.each(Object.keys(CHANGES))('with a change to %s is refused or safe', { timeout }, (name) => {
    const inherited = () => [Object.prototype, Array.prototype].map((one) => Reflect.ownKeys(one))
    const before = inherited()
    const failures = new Map()
    let opened = 0
    // A state is one line, so it is quick to read, and it has by far the most ways to be wrong.
    const runs = name.includes('state') ? RUNS * 3 : RUNS / 3
    for (let seed = 1; seed <= runs; seed++) {
      try {
        if (opensSafely(journal, CHANGES[name](journal, seeded(seed)), query)) opened++
      } catch (error) {
        failures.set(error.stack.split('\n').slice(0, 4).join('\n'), `seed ${seed}`)
      }
    }
    expect(failures).toEqual(new Map())
    expect(inherited()).toEqual(before)
    if (name.includes('sealed')) expect(opened).toBeGreaterThan(runs / 20)
  })
})

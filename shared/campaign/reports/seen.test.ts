import { crc32 } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { COLLECTION_JOURNAL, newCollection } from '../../collection/collection'
import { seeded } from '../../core/dice'
import { Notebook } from '../../core/notebook'
import { inNotebook, seenBy, THE_TABLE } from '../../core/privacy'
import { GAMES } from '../../games/list'
import { entryAt } from '../../journal/contents'
import { Journal } from '../../journal/journal'
import { matchesOf, matchOf, playersOf } from '../campaign'
import { commitOrThrow } from '../driver'
import { seatView } from '../phone/seat-view'
import {
  markersIn,
  ownerOf,
  playWithSecrets,
  secretFactsOf,
  textPathsOf,
  valuesAt,
} from '../testing/secrets'
import { NOW } from '../testing/table'
import { viewOf } from '../view'
import { digestOf } from './digest'
import { matchReport } from './match-report'
import { momentsOf } from './moments'
import { eventsOf } from './replay'
import { viewSeenBy, withNotebookHidden } from './seen'
import { seasonOf, toldMatch } from './story'
import { clubEntryOf } from '../club/entry'
import { summarise } from './summary'
import { betweenMatches, tableView } from './table-view'

function displayOf({ state }, matchId) {
  const match = matchOf(state, matchId)
  return match.status === 'playing' ? tableView(state, match) : betweenMatches(state, match)
}

const sharedSurfaces = (journal, matchId) => ({
  display: displayOf(journal, matchId),
  paper: viewSeenBy(THE_TABLE, journal.state),
  printedNotebook: withNotebookHidden(journal.state).notebook,
  reports: matchesOf(journal.state).map((match) =>
    matchReport(journal.state, match, eventsOf(journal, match.id)),
  ),
  season: seasonOf(journal.state),
  told: matchesOf(journal.state).map((match) => toldMatch(journal.state, match, [])),
  ending: momentsOf(journal.state, { ...journal.state, ended: true }, null),
  summary: summarise(journal.state),
  club: clubEntryOf({ ...journal.contents, state: { ...journal.state, ended: true } }),
  digest: digestOf(journal.state),
})

/** The same campaign, with all that the definition names in its matches changed for other players. */
function changedForOthers(game, journal, readerId) {
  const state = JSON.parse(JSON.stringify(journal.state))
  for (const match of Object.values(state.matches)) {
    game.privacy.inMatch(match.state, (holder, fields, ownerId) => {
      if (readerId && ownerId === readerId) return
      for (const field of fields) holder[field] += typeof holder[field] === 'string' ? 'x' : 1
    })
  }
  return new Journal(journal.kind, { ...journal.contents, state }, crc32)
}

describe.each(GAMES)('$name', (game) => {
  test.each([1, 2])(
    'seed %i: nothing private is shown to anyone else',
    async (seed) => {
      const facts = await secretFactsOf(game)
      const random = seeded(seed)
      const told = new Set()
      const leaksIn = (value) => markersIn(value).filter((marker) => !told.has(marker))
      let ownSeen = 0
      let before
      const table = playWithSecrets(game, facts, seed, ({ journal, matchId, state }, isWriting) => {
        for (const marker of markersIn(facts.madePublic(state()))) told.add(marker)
        const { text, events } = entryAt(journal.contents, journal.contents.history.target('undo'))
        expect(leaksIn([text, events])).toEqual([])
        expect(leaksIn(momentsOf(before ?? journal.state, journal.state, matchId()))).toEqual([])
        before = journal.state
        if (!isWriting && random() > 0.05) return

        expect(leaksIn(sharedSurfaces(journal, matchId()))).toEqual([])
        const changed = changedForOthers(game, journal, THE_TABLE)
        expect(displayOf(changed, matchId())).toEqual(displayOf(journal, matchId()))
        for (const { id } of playersOf(journal.state)) {
          const view = seatView(journal, id)
          expect(leaksIn(view).filter((marker) => ownerOf(marker) !== id)).toEqual([])
          expect(seatView(changedForOthers(game, journal, id), id)).toEqual(view)
          const isOwnChanged = JSON.stringify(seatView(changed, id)) !== JSON.stringify(view)
          if (isOwnChanged || leaksIn(view).length) ownSeen++
        }
      })
      expect(ownSeen, 'how often a player was sent their own secrets').toBeGreaterThan(5)

      // The top bar, the log and the labels of Undo and Redo all show these lines.
      const lines = []
      while (table.journal.contents.history.target('undo') !== null) lines.push(table.undo())
      while (table.journal.contents.history.target('redo') !== null) lines.push(table.redo())
      expect(lines.length).toBeGreaterThan(50)
      expect(leaksIn(lines)).toEqual([])
    },
    240_000,
  )

  test('each field of free text is either listed as public or hidden by the definition', async () => {
    const facts = await secretFactsOf(game)
    const { privacy, schemas, ledger, collection } = game
    const campaigns = []
    const { mark, journal } = playWithSecrets(game, facts, 1, ({ journal }, isWriting) => {
      if (isWriting) campaigns.push(viewOf(journal.state))
    })
    const matches = campaigns.flatMap((campaign) => campaign.matches)
    const items = facts.secretItems(() => mark(null))
    const parts = [
      ['roster', schemas.storedRoster, privacy.inRoster, campaigns.map(({ roster }) => roster)],
      ['match', schemas.state, privacy.inMatch, matches.map(({ state }) => state)],
      [
        'aftermath',
        ledger?.schemas.aftermath ?? z.never(),
        privacy.inAftermath,
        matches.flatMap((one) => one.aftermath ?? []),
      ],
      [
        'notebook',
        game.hasNotebook ? Notebook : z.never(),
        inNotebook,
        [journal.state.notebook ?? {}],
      ],
      ['entry', ledger?.schemas.entry ?? z.never(), undefined, []],
      ...collection.map(({ id, schema }) => [
        id,
        schema,
        privacy.inItems?.[id],
        items[id] ? [items[id]] : [],
      ]),
    ]
    const unsettled = parts.flatMap(([part, schema, privateParts, values]) => {
      const seen = values.map((value) => seenBy(THE_TABLE, value, privateParts))
      return textPathsOf(schema).flatMap((path) => {
        const name = [part, ...path].filter((key) => key !== '*').join('.')
        const markers = (all) => markersIn(valuesAt(all, ['*', ...path])).length
        const isHidden = markers(seen) < markers(values)
        const isPublic = facts.PUBLIC_TEXT.some((end) => `.${name}`.endsWith(`.${end}`))
        return isHidden === isPublic ? [name] : []
      })
    })
    expect([...new Set(unsettled)]).toEqual([])
  })

  test('no label of the collection shows private text', async () => {
    const items = (await secretFactsOf(game)).secretItems(() => 'ZEBRA_laptop')
    expect(Object.keys(items).sort()).toEqual(Object.keys(game.privacy.inItems ?? {}).sort())
    const journal = Journal.begin(COLLECTION_JOURNAL, newCollection(), NOW, crc32)
    for (const [kind, item] of Object.entries(items)) {
      const lines = [
        { type: 'put', kind, items: [item] },
        { type: 'remove', kind, id: item.id },
      ].map((command) => commitOrThrow(journal, journal.prepare(command, NOW)).text)
      expect(markersIn(item)).not.toEqual([])
      expect(markersIn(lines)).toEqual([])
    }
  })
})

import { playersOf } from '@shared/campaign/campaign'
import { newTable } from '@shared/campaign/testing/table'
import { GAMES } from '@shared/games/list'
import { toolsOf } from '@shared/games/tools'
import { expectFullPages, pdfPages, pdfPhotos } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { storePhoto } from '../support/photos'

const SURNAME = 'Featherstonehaugh-Okafor'

/** A season that ends with twenty long names level at the top, each with a photo. */
async function crowdedEnding(game, page) {
  const table = newTable(game)
  for (let match = 0; match < 2; match++) toolsOf(game).playAtRandom(table)
  const photo = await storePhoto(table.journal, page, 200)
  const ids = Array.from({ length: 20 }, (_, index) =>
    table.addPlayer(`Wilhelmina ${SURNAME} ${index + 1}`),
  )
  const won = { label: '', score: 99, place: 1, verdict: 'win', detail: '' }
  const result = { sides: ids.map((playerId) => ({ ...won, playerId })) }
  for (const matchId of ['a', 'b', 'c']) {
    table.run({
      type: 'record',
      matchId,
      title: 'Club night',
      result,
      planId: null,
      override: true,
    })
  }
  for (const { id } of playersOf(table.journal.state)) {
    table.run({ type: 'set-player-photo', id, photo })
  }
  table.run({ type: 'end', ended: true })
  return table.journal
}

for (const game of GAMES) {
  test(`${game.name}: a large club’s cover and poster are one page each`, async ({ app }) => {
    test.setTimeout(180_000)
    await openPlayed(app, await crowdedEnding(game, app.page))
    for (const paper of ['A4', 'Letter']) {
      const closing = await app.savePdf({ parts: ['Poster'], paper })
      const words = game.isCooperative ? /made it.*Rescued.*Deceased/i : /the first \d+ of \d\d/i
      expect(pdfPages(closing)).toEqual([expect.stringMatching(words)])
      expectFullPages(closing)

      const booklet = await app.savePdf({ parts: ['Campaign booklet'], paper })
      expect(pdfPages(booklet)[1]).toMatch(words)
      const isOnlyAFooter = (page) => /^Unofficial aid · Page \d+ of \d+ Test$/.test(page.trim())
      expect(pdfPages(booklet).filter(isOnlyAFooter)).toEqual([])
      expect(pdfPhotos(booklet)).toBeGreaterThan(20)
    }
  })
}

test('the blank standings are one page, even with the most rulings', async ({ app }) => {
  await app.openDemo('Project Z')
  const file = await app.savePdf({ parts: ['Standings and rulings'], paper: 'Letter', blank: true })
  expect(pdfPages(file)).toEqual([expect.stringContaining('Hold Out: the underdog')])
})

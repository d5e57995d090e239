import { expect, test } from 'vitest'
import { sheetOf } from '@shared/games/infection/roster/sheet'
import { journey } from '@shared/games/infection/testing/journey'
import { SHOWING_PLAY } from '@shared/core/showing'
import { printJob } from '../print/print-job'
import { jpegOf } from '../testing/photos'
import { laptopWith, savedAs } from '../testing/phones'

async function withAPage() {
  const table = journey()
  const playerId = table.addPlayer('Ann')
  table.editRoster({ type: 'save', sheet: { ...sheetOf(table.survivor('a')), playerId } })
  const laptop = await laptopWith(savedAs(table.journal))
  const { generation } = laptop.host.library.campaign
  const { photo } = await laptop.host.addPhoto('laptop', {
    which: 'campaign',
    generation,
    jpeg: jpegOf(1),
  })
  const changes = { kind: 'person', title: 'OKAPI', text: 'OKAPI\n> She waves.', photo }
  await laptop.dispatch({ type: 'write-page', id: 'a', changes })
  return { laptop, playerId, photo, matchId: table.matchId() }
}

test('a phone gets a page’s picture and passage only while they are shown, and never the rest', async () => {
  const { laptop, playerId, photo } = await withAPage()
  await laptop.phones.open(null)
  const phones = [await laptop.seated(playerId), await laptop.seated(null)]
  const [seated, watching] = await Promise.all(phones.map((phone) => phone.follow()))
  const statuses = () =>
    Promise.all(phones.map(async (phone) => (await phone.request(`/photos/${photo}`)).status))
  expect(seated.all() + watching.all()).not.toMatch(new RegExp(`waves|${photo}`))
  expect(await statuses()).toEqual([404, 404])

  const handout = { text: 'She waves.', photo }
  laptop.feed.show({ handout, isDark: false })
  await expect.poll(() => [seated().handout, watching().table.handout]).toEqual([handout, handout])
  expect(await statuses()).toEqual([200, 200])
  laptop.feed.show(SHOWING_PLAY)
  expect(await statuses()).toEqual([404, 404])
  expect(seated.all() + watching.all()).not.toContain('OKAPI')

  const command = { type: 'write-page', id: 'a', changes: { text: '' } }
  expect(await phones[0].do(command)).toMatchObject({
    message: 'That can be done only at the laptop.',
  })
})

test('no print job holds a page or its picture', async () => {
  const { laptop, photo, matchId } = await withAPage()
  const request = { parts: ['stages', 'characters', 'booklet'], matchId, moment: 'now' }
  const job = JSON.stringify(await printJob(laptop.journal(), request))
  expect(job).toContain('Journey 1')
  expect(job).not.toMatch(new RegExp(`OKAPI|${photo}`))
})

test.each([
  [{ handout: { text: 'She waves.' }, isDark: false }, SHOWING_PLAY],
  [
    { handout: null, isDark: true },
    { handout: null, isDark: true },
  ],
])('a Fight takes a handout away, and leaves a blackout: %j', async (showing, after) => {
  const { laptop, matchId } = await withAPage()
  const play = (command) => laptop.dispatch({ type: 'play', matchId, command, override: false })
  laptop.feed.watch(matchId)
  laptop.feed.show(showing)
  await play({ type: 'noise' })
  expect(laptop.feed.view()).toMatchObject(showing)
  await play({ type: 'start-fight', tokens: 2, specials: [], equipment: [] })
  expect(laptop.feed.view()).toMatchObject(after)
})

import fs from 'node:fs'
import path from 'node:path'
import { imageDimensionsFromData } from 'image-dimensions'
import { playersOf } from '@shared/campaign/campaign'
import { resultOf } from '@shared/campaign/testing/club'
import { markersIn, playWithSecrets } from '@shared/campaign/testing/secrets'
import { newTable } from '@shared/campaign/testing/table'
import * as adrenaline from '@shared/games/adrenaline/testing/secrets'
import * as infection from '@shared/games/infection/testing/secrets'
import { GAMES } from '@shared/games/list'
import * as projectZ from '@shared/games/project-z/testing/secrets'
import { cli } from '../support/app'
import { launchBrowser, SMALL_PHONE } from '../support/browser'
import { pdfText } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { storePhoto } from '../support/photos'

const NAME = '<script>Bo</script> & "co"'

async function share(app, item: string) {
  await app.page.getByRole('button', { name: 'Share' }).click()
  await app.page.getByRole('menuitem', { name: item }).click()
}

/** Opens a page on a phone with no scripts and no network. */
async function onAPhone(file: string, look) {
  const browser = await launchBrowser()
  try {
    const page = await browser.newPage({ ...SMALL_PHONE, javaScriptEnabled: false })
    await page.setContent(fs.readFileSync(file, 'utf8'))
    await look(page)
  } finally {
    await browser.close()
  }
}

for (const game of GAMES) {
  test(`${game.name}: the picture and the web page tell the story, and no secret`, async ({
    app,
  }) => {
    const facts = { adrenaline, infection, 'project-z': projectZ }[game.id]
    const told = new Set()
    const table = playWithSecrets(game, facts, 1, ({ state }) => {
      for (const marker of markersIn(facts.madePublic(state()))) told.add(marker.toUpperCase())
    })
    const leaksIn = (text) => markersIn(text.toUpperCase()).filter((marker) => !told.has(marker))
    table.run({ type: 'rename', title: NAME })
    await openPlayed(app, table.journal)
    await app.go('Overview')

    await share(app, 'A picture for the chat')
    const png = await app.willChoose('Chat.png')
    await app.page.getByRole('button', { name: 'Save…' }).click()
    await expect(app.page.getByText('Saved Chat.png')).toBeVisible()
    const size = { width: 1080, height: 1350 }
    expect(imageDimensionsFromData(fs.readFileSync(png))).toMatchObject(size)
    await app.page.getByRole('button', { name: 'Copy', exact: true }).click()
    await expect
      .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readImage().getSize()))
      .toEqual(size)
    // The picture is drawn from this PDF, whose text can be read.
    const pdf = path.join(app.scratch, 'Chat.pdf')
    const bytes = await app.page.evaluate(
      `safehouse.request('previewPicture', null).then(({ pdf }) => [...pdf])`,
    )
    fs.writeFileSync(pdf, Buffer.from(bytes))
    expect(pdfText(pdf)).toContain(game.name)
    expect(leaksIn(pdfText(pdf))).toEqual([])

    await app.press('Escape')
    const file = await app.willChoose('Page.html')
    await share(app, 'Save as a web page')
    await expect(app.page.getByText('Saved Page.html')).toBeVisible()
    const html = fs.readFileSync(file, 'utf8')
    expect(leaksIn(html)).toEqual([])
    expect(html).not.toMatch(/<script|app:|\/assets\/|(src|href)="(?!data:|#)/)
    await onAPhone(file, async (page) => {
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME)
      await expect(page.getByRole('article')).toHaveCount(game.narration ? 2 : 1)
      const shot = await page.screenshot({ fullPage: true })
      expect(imageDimensionsFromData(shot).width).toBe(360)
    })
  })
}

test('`print` writes the web page, which is 3 MB at most with 50 photos', async ({ app }) => {
  test.slow()
  const table = newTable(GAMES.find((game) => game.seats.paired))
  const ids = Array.from({ length: 10 }, (_, index) => table.addPlayer(`Player ${index}`))
  const photoOf = (hue) => storePhoto(table.journal, app.page, hue, { width: 1024, height: 768 })
  for (const [index, { id }] of playersOf(table.journal.state).entries()) {
    table.run({ type: 'set-player-photo', id, photo: await photoOf(300 + index) })
  }
  for (let index = 0; index < 40; index++) {
    const matchId = table.newId()
    const result = resultOf([ids[index % 10], ids[(index + 1) % 10]], [3, 1])
    table.run({ type: 'record', matchId, title: 'On paper', result, planId: null })
    table.run({ type: 'set-match-photo', matchId, photo: await photoOf(index * 7) })
  }
  const [save, file] = ['Club.safehouse', 'Club.html'].map((name) => path.join(app.scratch, name))
  fs.writeFileSync(save, `${table.journal.contents.lines.join('\n')}\n`)
  expect(cli('print', save, file).status).toBe(0)
  expect(fs.readFileSync(file, 'utf8').match(/<img [^>]*src="data:image\/jpeg/g)).toHaveLength(50)
  expect(fs.statSync(file).size).toBeLessThan(3_000_000)
})

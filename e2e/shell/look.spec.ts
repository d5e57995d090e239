import fs from 'node:fs'
import path from 'node:path'
import { closingOf } from '@shared/campaign/reports/closing'
import { newTable } from '@shared/campaign/testing/table'
import { GAMES } from '@shared/games/list'
import { toolsOf } from '@shared/games/tools'
import { GANG, slay, startGame, withTeams } from '../project-z/table'
import { expect, test } from '../support/app'
import { pdfPages } from '../support/pdf'
import { expectAccessible, expectUsableWhenSmall } from '../support/screen'

test('the choice of light or dark outlasts a restart', async ({ app }) => {
  async function isDark() {
    await app.page.emulateMedia({ colorScheme: null })
    return app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)
  }
  const wasDark = await isDark()
  await app.page.getByRole('button', { name: wasDark ? /light/i : /dark/i }).click()
  await expect.poll(isDark).toBe(!wasDark)
  await app.quit()
  await app.launch()
  await expect.poll(isDark).toBe(!wasDark)
})

test('a death takes the display, holds up nothing, and goes when it is undone', async ({ app }) => {
  await withTeams(app)
  await startGame(app)
  const display = await app.openDisplay()
  await display.emulateMedia({ reducedMotion: 'reduce' })
  const moment = display.getByRole('region', { name: 'What just happened' })

  await slay(app, GANG, 4)
  await expect(moment).toContainText(/#4.*Slain\s*by zombies/)
  expect(await display.evaluate(() => document.getAnimations().length)).toBe(0)
  await app.undo()
  // A moment would go by itself after a few seconds, so this does not wait for that.
  await expect(display.getByRole('status')).not.toContainText('Slain')
  expect(await moment.count()).toBe(0)

  await slay(app, GANG, 2)
  await expect(moment).toBeVisible()
  await slay(app, GANG, 3)
  await expect(display.getByRole('status')).toContainText('#3')
  await expect(moment).toBeHidden()
})

for (const game of GAMES) {
  test(`a ${game.name} season ends on faces, a poster and a booklet`, async ({ app }) => {
    const table = newTable(game)
    for (let match = 0; match < 6; match++) toolsOf(game).playAtRandom(table)
    table.run({ type: 'end', ended: true })
    const file = path.join(app.scratch, 'Season.safehouse')
    fs.writeFileSync(file, table.journal.contents.lines.join('\n'))
    await app.quit()
    const page = await app.launch(file)
    await app.go('Overview')
    await page.getByRole('button', { name: 'See how it ended' }).click()
    await expect(page.getByRole('button', { name: 'Print the poster' })).toBeVisible()
    await expectAccessible(page)
    await expectUsableWhenSmall(app)

    expect(pdfPages(await app.savePdf({ parts: ['Poster'], paper: 'Letter' }))).toHaveLength(1)
    if (game.isCooperative) return
    const pages = pdfPages(await app.savePdf({ parts: ['Campaign booklet'] }))
    const { top } = closingOf(table.journal.state)
    expect(pages[0]).toContain(`${top.title}: ${top.names[0]}`)
    // Each chapter has its date, and takes half a page at most.
    const chapters = pages.slice(1).filter((text) => /\b20\d\d\b/.test(text))
    expect(chapters.length).toBeGreaterThan(0)
    expect(chapters.length).toBeLessThanOrEqual(3)
  })
}

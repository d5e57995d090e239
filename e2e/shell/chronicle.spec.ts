import fs from 'node:fs'
import { GAMES } from '@shared/games/list'
import { expect, test } from '../support/app'
import { pdfInk, pdfPages } from '../support/pdf'
import { expectAccessible } from '../support/screen'
import { toolsOf } from '@shared/games/tools'

for (const game of GAMES) {
  test(`a past ${game.name} ${game.words.match} has a report, a replay and a place in the booklet`, async ({
    app,
  }) => {
    const { page } = app
    await app.openDemo(game.name)
    await app.go('Chronicle')
    await page.getByRole('radio', { name: 'Careers' }).check()
    await expect(page.getByRole('list', { name: 'Careers' })).toBeVisible()
    await expect(page.getByRole('table')).toHaveCount(0)
    await page.getByRole('button', { name: 'All the figures' }).click()
    await expect(page.getByRole('table').first()).toBeVisible()
    await expectAccessible(page)
    await page.getByRole('radio').first().check()
    await page.getByRole('main').getByRole('link').last().click()
    await page.getByRole('button', { name: 'All the figures' }).click()
    await expect(page.getByRole('table').first()).toBeVisible()
    const chart = page.getByRole('img', { name: /as play went on|after each killshot/ })
    await expect(chart).toHaveCount(game.isCooperative ? 0 : 1)
    await expectAccessible(page)

    await page.getByLabel('Notes', { exact: true }).fill('A *night* to remember')
    await page.getByRole('button', { name: 'Copy as Markdown' }).click()
    await expect
      .poll(app.clipboard)
      .toMatch(/^# .*\| (Place|Fate) \|.*A \\\*night\\\* to remember/s)

    const [file] = app.campaignFiles()
    const before = fs.readFileSync(file, 'utf8')
    await page.getByRole('button', { name: 'Replay' }).click()
    const action = page.getByRole('status', { name: 'Replayed action' })
    const tracker = page.getByRole('group', { name: 'The tracker as it stood' })
    await expect(action).toContainText(/^\s*1 of/)
    await expect(tracker.locator('h1')).toBeAttached()
    const atStart = await tracker.textContent()
    const last = Number(await page.getByRole('slider').getAttribute('max'))
    // Every frame is drawn, and the tracker's own keys do nothing.
    for (let frame = 0; frame < last; frame++) await page.keyboard.press('ArrowRight')
    await page.keyboard.press('n')
    await expect(action).toContainText(`${last + 1} of ${last + 1}`)
    expect(await tracker.textContent()).not.toBe(atStart)
    await page.getByRole('slider').fill(String(Math.floor(last / 2)))
    await expectAccessible(page)
    await page.getByRole('slider').fill('0')
    await expect.poll(() => tracker.textContent()).toBe(atStart)
    await page.getByRole('button', { name: 'Leave replay' }).click()
    expect(fs.readFileSync(file, 'utf8')).toBe(before)

    const booklet = await app.savePdf({ parts: ['Campaign booklet'], paper: 'Letter' })
    const pages = pdfPages(booklet)
    expect(pages.join(' ')).toMatch(/A \*night\* to remember.*House rulings/)
    pages.forEach((text, index) => {
      expect(text).toContain(toolsOf(game).demo.title)
      expect(text).toContain(`Page ${index + 1} of ${pages.length}`)
    })
    for (const { margin, width } of pdfInk(booklet)) {
      expect(margin).toBeGreaterThanOrEqual(10)
      expect(width).toBeCloseTo(216, 0)
    }
  })
}

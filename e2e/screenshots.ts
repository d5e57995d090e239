import path from 'node:path'
import { GAMES } from '@shared/games/list'
import { GANG, pick, SURVIVORS, tap } from './project-z/table'
import { ROOT } from './support/app'
import { expect, test } from './support/phone'

// Run by `npm run screenshots`, never as a test.

async function shoot(page, name, colorScheme = 'dark') {
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
  await expect(page.locator('main h1').first()).toBeVisible()
  await page.evaluate(() => document.fonts.ready)
  await page.mouse.move(0, 0)
  await page.screenshot({ path: path.join(ROOT, 'docs/images', `${name}.png`) })
}

for (const game of GAMES) {
  test(game.name, async ({ app }) => {
    await app.openDemo(game.name)
    await shoot(app.page, game.id)
  })
}

test('between games', async ({ app }) => {
  await app.openDemo(GAMES.at(-1).name)
  const display = await app.openDisplay()
  await display.getByRole('heading', { level: 2 }).waitFor()
  await shoot(display, 'display')
  await app.go('Overview')
  await app.page.getByRole('table', { name: 'Standings' }).waitFor()
  await shoot(app.page, 'overview', 'light')
})

test('collection and paper', async ({ app }) => {
  const { page } = app
  await app.go('Collection')
  await page.getByRole('button', { name: /import/i }).waitFor()
  await shoot(page, 'collection', 'light')
  await app.go('Home')
  await app.openDemo(GAMES[0].name)
  await page.getByRole('banner').getByRole('button', { name: 'Print' }).click()
  await page.locator('canvas[aria-busy="false"]').nth(1).waitFor()
  await shoot(page, 'print', 'light')
})

test('phones', async ({ app, table }) => {
  await app.openDemo(GAMES.at(-1).name)
  await table.letPhonesJoin()
  const first = await table.newPhone()
  await first.page.getByRole('main').getByRole('button').first().click()
  await app.page.getByRole('button', { name: /^Let in / }).click()
  const second = await table.newPhone()
  await second.page.getByRole('main').getByRole('button').nth(1).click()
  await app.page.getByRole('button', { name: /^Let in / }).waitFor()
  await shoot(app.page, 'phones', 'light')
})

test('getting started', async ({ app }) => {
  const { page } = app
  // The folder is a temporary one, unlike any reader's.
  await page.getByText(/are kept in/).evaluate((line) => (line.style.visibility = 'hidden'))
  await shoot(page, 'home', 'light')
  await tap(app, 'New Project Z campaign')
  await page.getByLabel('Campaign name').fill('Tuesday nights')
  await page.getByLabel('Player 1', { exact: true }).fill('Ann')
  await page.getByLabel('Player 2', { exact: true }).fill('Bo')
  await shoot(page, 'new-campaign', 'light')
  await tap(app, 'Create campaign')
  await app.go('Teams')
  for (const team of [SURVIVORS, GANG]) await pick(app, 'Ready-made team', team)
  await app.saved()
  await tap(app, 'Set up a game')
  await page.getByRole('button', { name: 'Start the game' }).waitFor()
  await shoot(page, 'set-up', 'light')
})

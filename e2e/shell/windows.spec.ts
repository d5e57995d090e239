import fs from 'node:fs'
import path from 'node:path'
import { GAMES } from '@shared/games/list'
import { cli, expect, test } from '../support/app'
import { expectAccessible } from '../support/screen'
import { toolsOf } from '@shared/games/tools'

const [first] = GAMES

test('the table display remembers its place, and the computer stays awake only in a fight', async ({
  app,
}) => {
  const isAwake = () =>
    app.electron.evaluate(({ powerSaveBlocker }) =>
      [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)),
    )
  expect(await isAwake()).toBe(false)
  await app.openDemo(first.name)
  await expect.poll(isAwake).toBe(true)

  const bounds = { x: 300, y: 200, width: 900, height: 500 }
  const window = await app.electron.browserWindow(await app.openDisplay())
  await window.evaluate((it, to) => it.setBounds(to), bounds)
  await expect.poll(() => window.evaluate((it) => it.getBounds())).toEqual(bounds)
  const page = await app.restart()
  const display = await app.openDisplay()
  expect(
    await (await app.electron.browserWindow(display)).evaluate((it) => it.getBounds()),
  ).toEqual(bounds)
  await expect(display.getByRole('main')).toContainText(/Turn \d of 6/)

  await app.go('Overview')
  await page
    .getByRole('button', { name: /^More for/ })
    .last()
    .click()
  await page.getByRole('menuitem', { name: 'Abandon' }).click()
  await expect.poll(isAwake).toBe(false)
  await expect(display.getByText(toolsOf(first).demo.title)).toBeVisible()
  await expect(display.getByRole('list', { name: 'The table' })).toBeVisible()
  await expectAccessible(display)
})

test('a campaign file from elsewhere opens by the Open dialog, and by a drop', async ({ app }) => {
  const { page } = app
  const files = GAMES.slice(0, 2).map((game) => path.join(app.scratch, `${game.id}.safehouse`))
  files.forEach((file, index) => cli('demo', GAMES[index].id, file))
  await app.willChoose(files[0])
  await page.getByRole('button', { name: 'Open a campaign file' }).click()
  await expect(page.getByRole('banner')).toContainText(toolsOf(GAMES[0]).demo.title)

  const browser = await page.context().newCDPSession(page)
  const data = { items: [], files: [files[1]], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 20, data })
  }
  await expect(page.getByRole('banner')).toContainText(toolsOf(GAMES[1]).demo.title)
  fs.rmSync(files[0])
  await app.go('Home')
  await page
    .getByRole('listitem')
    .filter({ hasText: 'no longer there' })
    .getByRole('button', { name: /^More for/ })
    .click()
  await page.getByRole('menuitem', { name: 'Take off the list' }).click()
  await expect(
    page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem'),
  ).toHaveCount(1)
})

import fs from 'node:fs'
import { startMatch } from '../adrenaline/arena'
import { openKind, pasteCards, startGame, tap, withTeams } from '../project-z/table'
import { expect, test, type App } from '../support/app'
import { doubleTap, hold, pressAs, touchDrag } from '../support/clumsy-input'

/** How many actions are saved while `act` runs. */
async function savedBy(app: App, act: () => Promise<unknown>) {
  const lines = () => fs.readFileSync(app.campaignFiles()[0], 'utf8').split('\n').length
  await app.saved()
  const before = lines()
  await act()
  await app.saved()
  return lines() - before
}

test('a held key and a double tap act once, on any layout', async ({ app }) => {
  const { keyboard } = app.page
  const { button, expectTurn } = await startMatch(app)
  await button(/^End turn/).focus()
  expect(await savedBy(app, () => hold(app, 'Enter'))).toBe(1)
  expect(await savedBy(app, () => hold(app, 'n'))).toBe(1)
  await keyboard.down('Control')
  expect(await savedBy(app, () => hold(app, 'z'))).toBe(1)
  await keyboard.up('Control')
  await expectTurn('Sprog')

  await pressAs(app, 'т', 'KeyN', 78)
  await expectTurn('Banshee')
  expect(await savedBy(app, () => pressAs(app, ';', 'KeyZ', 186, true))).toBe(0)
  await pressAs(app, 'я', 'KeyZ', 90, true)
  await expectTurn('Sprog')
  await button('Violet’s board').click()
  expect(await savedBy(app, () => pressAs(app, 'é', 'Digit2', 50))).toBe(1)

  expect(await savedBy(app, () => doubleTap(app, button(/^Rush: weapon/)))).toBe(1)
})

test('a double tap counts once, but twice on a stepper; search forgives accents', async ({
  app,
}) => {
  const button = (name: RegExp) => app.page.getByRole('button', { name }).first()
  await pasteCards(app, ['Émile,Survivors,no,1,1,4,1,0,0,,'])
  await app.go('Home')
  await withTeams(app)
  await startGame(app)
  expect(await savedBy(app, () => doubleTap(app, button(/Grit: spend 1$/)))).toBe(1)
  await tap(app, 'Count up')
  expect(await savedBy(app, () => doubleTap(app, button(/^Increase Other VP/)))).toBe(2)

  await app.go('Teams')
  await tap(app, 'Add a card')
  await app.page.getByLabel('Search all factions').fill('emile')
  expect(await savedBy(app, () => doubleTap(app, button(/^Add Émile/)))).toBe(1)
})

test('a map marker follows a finger', async ({ app }) => {
  await openKind(app, 'Scenarios')
  await tap(app, 'New Scenario')
  await tap(app, 'Add Loot')
  const marker = app.page.getByRole('button', { name: /^Loot A/ })
  const before = await marker.boundingBox()
  await touchDrag(app.page, marker, { x: 120, y: 90 })
  await expect.poll(async () => (await marker.boundingBox()).x - before.x).toBeGreaterThan(105)
})

test('a menu works by keyboard at once, and composing text submits nothing', async ({ app }) => {
  const { page } = app
  await app.newCampaign('Adrenaline', 'League')
  await app.go('Overview')
  const menu = page.getByRole('main').locator('[aria-haspopup=menu]').first()
  const items = page.getByRole('menuitem')
  await menu.press('Enter')
  await expect(items.first()).toBeFocused()
  await app.press('ArrowDown')
  await expect(items.nth(1)).toBeFocused()
  await app.press('Escape')
  await expect(menu).toBeFocused()
  await app.press('Enter')
  await items.filter({ hasText: 'Rename' }).press('Enter')

  const field = page.getByRole('dialog').getByRole('textbox')
  await field.clear()
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Input.imeSetComposition', {
    text: 'たいかい',
    selectionStart: 4,
    selectionEnd: 4,
  })
  expect(await savedBy(app, () => pressAs(app, 'Enter', 'Enter', 229))).toBe(0)
  await devtools.send('Input.insertText', { text: '大会' })
  await app.press('Enter')
  expect(app.exported().title).toBe('大会')
})

test('a text field has a right-click menu, and the keypad zooms', async ({ app }) => {
  await app.electron.evaluate(({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis.offered = this.items.map(({ role }) => role)
    }
  })
  await tap(app, 'New Adrenaline campaign')
  await app.page.getByLabel('Campaign name').click({ button: 'right' })
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.offered))
    .toEqual(['cut', 'copy', 'paste', 'selectall'])

  const window = await app.electron.browserWindow(app.page)
  for (const [key, level] of [
    ['numadd', 0.5],
    ['num0', 0],
    ['numsub', -0.5],
  ]) {
    await window.evaluate(({ webContents }, keyCode) => {
      webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers: ['control'] })
    }, key)
    await expect.poll(() => window.evaluate((it) => it.webContents.getZoomLevel())).toBe(level)
  }
})

test('in forced colours, what is chosen looks unlike what is not', async ({ app }) => {
  const { page } = app
  const edgeOf = (control) =>
    control.evaluate((it) => getComputedStyle(it.closest('label') ?? it).borderTopStyle)
  async function expectUnlike(chosen, other) {
    expect(await edgeOf(chosen.first())).not.toBe(await edgeOf(other.first()))
  }
  await page.emulateMedia({ forcedColors: 'active' })
  const { board } = await startMatch(app)
  await board('Sprog').click()
  await expectUnlike(board('Sprog'), board('Banshee'))
  await app.go('Rulings')
  const link = (name: string) => page.getByRole('link', { name })
  await expectUnlike(
    page.getByRole('radio', { checked: true }),
    page.getByRole('radio', { checked: false }),
  )
  await expectUnlike(link('Rulings'), link('Overview'))
})

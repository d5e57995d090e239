import fs from 'node:fs'
import path from 'node:path'
import { GAMES } from '@shared/games/list'
import { cli, expect, test } from '../support/app'
import { expectAccessible } from '../support/screen'
import { choose, saveResult, standingsRows, trail, typeScores } from './overview'

const paired = GAMES.find((game) => game.seats.paired)

test('a club plans its season; players join, drop out and are removed', async ({ app }) => {
  const { page } = app
  await app.newCampaign(paired.name, 'Club', ['Ann', 'Bo'])
  await expect(page.getByRole('navigation', { name: 'Screens' }).getByRole('link')).toHaveCount(8)
  await page.getByRole('radio', { name: 'Players' }).check()
  await expect(page.getByRole('button', { name: 'Pair the next round' })).toBeHidden()
  for (const name of ['Cy', 'Dee', 'Oops']) {
    await page.getByLabel('New player').fill(name)
    await page.keyboard.press('Enter')
  }
  await page.getByRole('button', { name: 'Remove Oops' }).click()
  await page.getByRole('switch').nth(3).uncheck()
  const plan = page.locator('[data-planned]')
  for (const count of [1, 2, 3]) {
    await page.getByRole('button', { name: 'Pair the next round' }).click()
    await page.getByRole('button', { name: 'Use these tables' }).click()
    await expect(plan).toHaveCount(count)
  }
  await expect(plan).toHaveText([/Bo and Cy\s*Round 1/, /Ann and Bo/, /Ann and Cy/])
  await expect(page.getByText('Ann has a bye')).toBeVisible()

  await plan.nth(1).getByRole('button', { name: 'More' }).click()
  await expectAccessible(page)
  await page.getByRole('menuitem', { name: 'Edit' }).click()
  await page.getByLabel('Name or date').fill('Friday')
  await page.getByLabel('Scenario').selectOption({ index: 3 })
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Save to the plan' }).click()
  await expect(plan.nth(1)).toContainText('Friday · ')

  // The form begins with the first pair, but it was the last that played.
  await page.getByRole('button', { name: 'Enter a result' }).click()
  await page.getByRole('checkbox', { name: 'Bo' }).uncheck()
  await typeScores(app, paired, { Cy: 6, Ann: 2 })
  await saveResult(app)
  await expect(plan).toHaveText([/Bo and Cy\s*Put off/, /Ann and Bo\s*Put off.*Friday/])
  await page.getByRole('radio', { name: 'Standings' }).check()
  await expect(standingsRows(page)).toHaveText([/Place/, /Cy/, /Bo/, /Ann/, /Dee \(dropped out\)/])

  for (const words of ['dee', 'dancing streets cy', 'standings']) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('dialog').getByRole('textbox').fill(words)
    await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(
      /Player|Game|Show the standings/,
    )
    await page.keyboard.press('Escape')
  }
})

for (const game of GAMES) {
  test(`a ${game.name} result is typed in and later corrected, and the standings follow`, async ({
    app,
  }) => {
    const { page } = app
    const order = () =>
      JSON.parse(cli('export', app.campaignFiles()[0]).stdout).standings.map(({ name }) => name)
    await app.newCampaign(game.name, 'Paper nights', ['Ann', 'Bo', 'Cy'])
    await page.getByRole('button', { name: 'Enter a result' }).click()
    await page.getByRole('button', { name: 'Save result' }).click()
    await expect(page.getByRole('alert')).toContainText(/Tick who came|Type a whole number for Ann/)
    await typeScores(app, game, { Ann: 1, Bo: 7, Cy: 0 })
    await expectAccessible(page)
    await page.getByRole('button', { name: 'Save result' }).dblclick()
    await expect(page.getByText(`1 ${game.words.match} played`)).toBeVisible()
    expect(order()).toEqual(['Bo', 'Ann', 'Cy'])

    await trail(page).getByRole('link').click()
    await page.getByRole('button', { name: 'Put it right' }).click()
    await page.getByRole('menuitem', { name: 'Correct the result' }).click()
    await typeScores(app, game, { Ann: 9 })
    await expect(page.getByRole('status', { name: 'What will change' })).toContainText(
      game.isCooperative ? 'Kills for Ann: 9 (was: 1).' : 'from 2nd to 1st',
    )
    await saveResult(app)
    await expect(page.getByRole('status', { name: 'Last action' })).toContainText(
      'Corrected by hand',
    )
    await page.getByRole('button', { name: 'All the figures' }).click()
    await expect(page.getByRole('table', { name: 'Result, as corrected' })).toBeVisible()
    expect(order()).toEqual(['Ann', 'Bo', 'Cy'])
  })

  test(`a ${game.name} ${game.words.match} is left, stopped and scored, reopened and abandoned`, async ({
    app,
  }) => {
    const { page } = app
    const statuses = () => Object.values(app.exported().matches).map(({ status }) => status)
    async function find(command) {
      await page.keyboard.press('ControlOrMeta+k')
      await page.getByRole('dialog').getByRole('textbox').fill(command)
      await page.getByRole('option', { name: command }).first().click()
      await app.saved()
    }
    await app.openDemo(game.name)
    await page.getByRole('button', { name: /^(Options|Game actions|More)$/ }).click()
    await page.getByRole('menuitem', { name: 'Carry on another day' }).click()
    await page.getByRole('button', { name: 'Continue' }).click()
    await find('Stop here and score')
    await page.getByRole('button', { name: /^Finish/ }).click()
    await expect(page.getByRole('button', { name: /^Undo: .* is finished/ })).toBeEnabled()
    expect(statuses()).not.toContain('playing')
    await app.go('Overview')

    await choose(app, trail(page).locator('[data-when=past]').last(), 'Reopen in the tracker')
    await page.getByRole('button', { name: 'Reopen', exact: true }).click()
    await expect(page.getByRole('button', { name: /^Finish/ })).toBeVisible()
    await find('Abandon')
    expect(statuses()).toContain('abandoned')
  })
}

test('a campaign is renamed, duplicated, archived and shown in its folder', async ({ app }) => {
  const { page } = app
  async function pick(name) {
    await page.getByRole('button', { name: 'Campaign', exact: true }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  await app.newCampaign(paired.name, 'Tuesday', ['Ann'])
  await pick('Rename')
  await page.getByLabel('Campaign name').fill('<b>Friday</b>')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Friday</b>')

  await app.electron.evaluate(
    ({ shell }) => (shell.showItemInFolder = (file) => (globalThis.shown = file)),
  )
  await pick('Show its file')
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.shown))
    .toBe(path.join(app.folder, 'Tuesday.safehouse'))

  await pick('Duplicate')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Friday</b> (copy)')
  await pick('Archive')
  await app.saved()
  await app.go('Home')
  const listed = page.getByRole('list', { name: 'Your campaigns' }).getByRole('listitem')
  await expect(listed).toHaveText([/^<b>Friday<\/b>(?! \(copy\))/])
  await page.getByRole('switch', { name: 'Show archived (1)' }).check()
  await expect(listed).toHaveCount(2)
})

test('a match is abandoned, counts for nothing, and can be taken up again', async ({ app }) => {
  const { page } = app
  await app.openDemo(paired.name)
  await app.go('Overview')
  await expect(standingsRows(page)).toHaveCount(3)
  const table = await standingsRows(page).allTextContents()
  await choose(app, trail(page).locator('[data-when=now]'), 'Abandon')
  await expect(trail(page).getByText('In play')).toBeHidden()
  await expect(standingsRows(page)).toHaveText(table)
  await app.go('Chronicle')
  await page.getByRole('link', { name: /abandoned/ }).click()
  await page.getByRole('button', { name: 'Carry on playing' }).click()
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  )
})

test('a switch or choice that could not be saved goes back to what is on disk', async ({ app }) => {
  const { page } = app
  await app.newCampaign(paired.name, 'Locked', ['Ann'])
  fs.chmodSync(app.campaignFiles()[0], 0o444)
  async function expectUnsaved(control, isChecked) {
    await control.click()
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
    await expect(control).toBeChecked({ checked: isChecked })
  }
  await page.getByRole('radio', { name: 'Players' }).check()
  await expectUnsaved(page.getByRole('switch'), true)
  await app.go('Rulings')
  await expectUnsaved(page.getByRole('radio').nth(1), false)
  await expect(page.getByRole('radio').first()).toBeChecked()
})

import { expect, test } from '../support/app'
import { expectAccessible, expectNoScrolling, expectUsableWhenSmall } from '../support/screen'
import { arena, PLAYERS, startMatch, step, typeIn } from './arena'

test('the line-up and every wizard step pass axe', async ({ app }) => {
  const { page } = app
  await app.newCampaign('Adrenaline', 'League', PLAYERS)
  await app.go('Line-up')
  await typeIn(app, 'Sprog', 'Putrifier')
  await page.getByLabel('Text').waitFor()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expectAccessible(page)
  await app.go('Play')
  for (const name of ['Players', 'Characters', 'Table']) {
    await step(app, name)
    await expectAccessible(page)
  }
})

test('six boards and gear fit one screen, pass axe, and stay usable when small', async ({
  app,
}) => {
  const { page } = app
  const game = await startMatch(app, { players: 6 })
  await game.option('Track ammo and weapons')
  await game.hit('Echo', 6)
  await game.hit('Echo', 6)
  await game.endTurn()
  await game.board('Dozer').click()
  await expectNoScrolling(page)
  await expectAccessible(page)

  for (const open of [
    () => game.button('Grab').click(),
    () => game.button('Ammo tile').click(),
    () => game.button('Adjust ammo and weapons').click(),
    () => game.option('Correct the killshot track…'),
    () =>
      game
        .button('More for Echo')
        .click()
        .then(() => page.getByRole('menuitem', { name: 'Correct this board' }).click()),
  ]) {
    await open()
    await page.getByRole('dialog').waitFor()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  }

  await expectUsableWhenSmall(app)
  await game.option('Switch to scoring only')
  await game.board('Violet').click()
  await game.button('Add Echo’s token').click()
  await expectAccessible(page)
})

test('tiles lie six to a row, “flipped” hides no value, and gear goes at the end', async ({
  app,
}) => {
  const game = await startMatch(app, { players: 6 })
  await game.option('Track ammo and weapons')
  await expect(app.page.getByText('Powerup kept on spawning')).toBeVisible()
  await game.button('Ammo tile').click()
  const tiles = app.page.getByRole('group', { name: 'Three cubes' }).getByRole('button')
  await expect(tiles).toHaveCount(6)
  const tops = await tiles.evaluateAll((all) => all.map((one: HTMLElement) => one.offsetTop))
  expect(new Set(tops).size).toBe(1)
  await app.page.keyboard.press('Escape')

  await game.option('Correct the killshot track…')
  for (let skull = 0; skull < 5; skull++) await game.button('Add Dozer’s token').click()
  await game.button('Save the correction').click()
  await game.endTurn()
  const label = await game.board('Echo').getByText('flipped').boundingBox()
  const value = await game.board('Echo').locator('.value').last().boundingBox()
  expect(label.y + label.height).toBeLessThan(value.y)

  const display = await app.openDisplay()
  await expect(display.locator('.gear')).toHaveCount(6)
  await game.option('Stop here and score')
  await expect(display.locator('.gear')).toHaveCount(0)
})

test('final scoring passes axe', async ({ app }) => {
  const game = await startMatch(app, { choose: ['Sudden death'] })
  await game.option('Correct the killshot track…')
  for (let skull = 0; skull < 5; skull++) await game.button('Add Dozer’s token').click()
  await game.button('Save the correction').click()
  await game.endTurn()
  await game.button('Add late damage').click()
  await game.hit('Sprog', 2)
  await expect(
    app.page.getByRole('list', { name: 'Places' }).getByRole('listitem').first(),
  ).toHaveText(/Ann.*9$/)
  await expectAccessible(app.page)
})

test('the table display follows each action and shows no points', async ({ app }) => {
  await app.openDemo('Adrenaline')
  const display = await app.openDisplay()
  const heading = display.getByRole('heading', { level: 2 })
  const before = await heading.innerText()
  await arena(app).option('Show points if the game ended now')
  await arena(app).endTurn()
  await expect(heading).not.toHaveText(before)
  await expect(display.getByRole('main')).not.toContainText('pts')
  await expect(display.getByRole('button')).toHaveCount(0)
  await expectAccessible(display)
})

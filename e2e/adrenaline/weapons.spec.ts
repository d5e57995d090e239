import { expect, test } from '../support/app'
import { expectAccessible } from '../support/screen'
import { PLAYERS, startMatch, step } from './arena'

const stateOf = (app) =>
  Object.values(app.exported(`${app.folder}/League.safehouse`).matches)[0].state

test('a tile, a shot with its mark, a reload and the end of the turn take five taps', async ({
  app,
}) => {
  const { page } = app
  const game = await startMatch(app)
  await game.option('Track ammo and weapons')
  await game.button('Grab').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Lock Rifle' }).click()
  await game.button('Fire Lock Rifle').waitFor()

  await page.evaluate(() => {
    window.taps = 0
    addEventListener('pointerdown', () => window.taps++, true)
  })
  await game.button('Ammo tile').click()
  await game.button('1 red and 2 blue').click()
  await game.button('Fire Lock Rifle').click()
  await expect(game.board('Dozer')).toContainText('2 damage and 1 mark')
  await game.board('Dozer').click()
  await game.button('Reload Lock Rifle, and end the turn').click()
  await game.expectTurn('Sprog')
  expect(await page.evaluate(() => window.taps)).toBe(5)

  const { table, gear } = stateOf(app)
  expect(table.boards[3]).toMatchObject({ damage: [0, 0], marks: [1, 0, 0, 0] })
  expect(gear[0].ammo).toEqual({ red: 2, blue: 0, yellow: 1 })
  expect(gear[0].weapons.every(({ loaded }) => loaded)).toBe(true)
})

test('with ammo off a weapon is remembered, powerups follow a shot, and one undo takes a shot back', async ({
  app,
}) => {
  const { page } = app
  const game = await startMatch(app)
  await game.button('Another weapon').click()
  await game.button('Lock Rifle').click()
  await game.button(/^Add /).click()
  await game.board('Dozer').click()
  await expectAccessible(page)
  await game.board('Sprog').click()
  await expect(game.board('Sprog')).toHaveAccessibleDescription(/1 mark from Violet/)
  await page.keyboard.press('Control+z')
  await expect(game.board('Dozer')).toHaveAccessibleDescription(/No damage\. Killshot/)
  await expect(game.board('Sprog')).toHaveAccessibleDescription(/No damage\. Killshot/)
  await page.keyboard.press('Control+Shift+z')
  await expect(game.button('Scope +1 on Dozer')).toHaveText('Scope +1')
  await game.button('Scope +1 on Dozer').click()
  await game.button('Tagback from Dozer').click()
  await expect(game.board('Dozer')).toHaveAccessibleDescription(/3 damage.*1 mark from Violet/)
  await expect(game.board('Violet')).toHaveAccessibleDescription(/1 mark from Dozer/)
  await expect(game.button('Fire Lock Rifle')).toBeVisible()
})

test('an own weapon is typed in from the tracker, and fires like the others', async ({ app }) => {
  const { page } = app
  const game = await startMatch(app)
  await game.button('Fire Own weapon').click()
  await game.button(/^Type in /).click()
  await page.getByLabel('Name', { exact: true }).fill('Stiletto')
  await game.button('Add its basic effect').click()
  await page.getByRole('checkbox', { name: 'Costs a rush' }).check()
  await expectAccessible(page)
  await game.button('Save').click()
  await expect(page.getByRole('heading', { name: 'Stiletto' })).toBeVisible()
  await game.board('Dozer').click()
  await expect(game.board('Dozer')).toHaveAccessibleDescription(/1 damage: Violet/)
  await expect(game.board('Violet')).toHaveAccessibleDescription(/Killshot at 10/)
})

test('a mark goes to the hit that is shown, from the dealer that is shown', async ({ app }) => {
  const { page } = app
  const game = await startMatch(app)
  const dealer = page.getByLabel('Who deals', { exact: true }).locator('option:checked')
  await game.hit('Dozer', 2)
  await page.keyboard.press('Control+z')
  await expect(game.button('+1 mark')).toBeDisabled()

  await page.getByLabel('Who deals', { exact: true }).selectOption({ label: 'Sprog, out of turn' })
  await page.getByLabel('Who deals', { exact: true }).press('d')
  await expect(game.board('Banshee')).toHaveAttribute('aria-pressed', 'true')
  await game.button('1 damage').click()
  await app.saved()
  await expect(dealer).toHaveText('Sprog, out of turn')
  await game.button('+1 mark').click()
  await expect(game.board('Banshee')).toHaveAccessibleDescription(/1 mark from Sprog/)

  await game.board('Dozer').click()
  await expect(dealer).toHaveText('Violet attacks')
  await game.button('+1 mark').click()
  await app.saved()
  await game.hit('Dozer', 2)
  await expect(game.board('Dozer')).toHaveAccessibleDescription(/2 damage.*1 mark from Violet/)
})

test('a wrong character, an earlier kill and a player who goes home are put right in place', async ({
  app,
}) => {
  const { page } = app
  const game = await startMatch(app)
  const more = async (name, item) => {
    await game.button(`More for ${name}`).click()
    await page.getByRole('menuitem', { name: item }).click()
  }
  await game.hit('Dozer', 6)
  await game.hit('Dozer', 5)
  await game.endTurn()

  await more('Violet', 'Character and cards')
  await page.getByLabel('Character', { exact: true }).selectOption({ label: 'Echo' })
  await expect(page.getByRole('dialog')).toContainText('Use your cards')
  await expectAccessible(page)
  await game.button('Done').click()

  await game.option('Correct an earlier killshot…')
  await game.button('Take one off').click()
  await game.button('Add Banshee’s token').click()
  await expectAccessible(page)
  await game.button('Save the correction').click()
  await more('Sprog', 'goes home')
  await game.expectTurn('Banshee')

  const { fighters, killed, table } = stateOf(app)
  expect([fighters[0].character, killed[0].killer, table.gone]).toEqual(['echo', 2, [1]])
})

test('a pick is its player’s, and the table display shows the draft', async ({ app }) => {
  const { page } = app
  await app.newCampaign('Adrenaline', 'League', PLAYERS.slice(0, 4))
  await app.go('Play')
  await step(app, 'Characters')
  const display = await app.openDisplay()
  const picks = {}
  for (const player of ['Ann', 'Bo']) {
    const button = page.getByRole('button', { name: /^Pick / }).last()
    picks[player] = (await button.getAttribute('aria-label')).slice('Pick '.length)
    await button.click()
    await expect(display.getByRole('listitem').filter({ hasText: picks[player] })).toContainText(
      player,
    )
  }
  await step(app, 'Players')
  await page.getByRole('button', { name: 'Dee starts' }).click()
  await page.getByRole('textbox').fill('Eli')
  await page.keyboard.press('Enter')
  await expect(display.getByRole('listitem')).toHaveCount(6)
  await expect(display.getByRole('heading', { name: 'Dee picks' })).toBeVisible()
  await step(app, 'Table')
  for (const [player, character] of Object.entries(picks)) {
    await expect(page.getByText(`${player} as ${character}`)).toBeVisible()
  }
})

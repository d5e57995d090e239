import { expect, test } from '../support/app'
import { expectAccessible, expectNoScrolling, expectUsableWhenSmall } from '../support/screen'
import { endTurn, expectPhase, expectStandings, GANG, pick, startGame, step } from './table'
import { SURVIVORS, tap, teamPanel, tile, type, withTeams } from './table'

test('a game is played by keyboard alone', async ({ app }) => {
  await app.newCampaign('Project Z', 'Tuesdays', ['Ann', 'Bo'])
  await app.go('Play')
  await tap(app, 'Use sample teams')
  await tap(app, 'Start the game')
  await expectPhase(app, 'Turn 1 · Initiative')
  const { press } = app
  await press('2')
  await expect(app.page.getByRole('main')).toContainText(`${GANG} first`)
  await press('ArrowDown', 'ArrowDown', 'l', 'g', 'ArrowRight', 's')
  await expect(tile(app, SURVIVORS, 2)).toHaveAccessibleName(/Loot A/)
  await expect(tile(app, GANG, 2)).toHaveAccessibleName(/Shocked/)
  await expect(teamPanel(app, SURVIVORS)).toContainText('5 Grit')
  await press('r', 'ArrowDown', 'x', 'u', 'n')
  await expect(tile(app, GANG, 2)).toHaveAccessibleName(/Fully Operative/)
  await expect(tile(app, GANG, 3)).toHaveAccessibleName(/Slain/)
  await expectPhase(app, 'Turn 2 · Initiative')
  await press('q', 'f')
  await expectStandings(app, ['1 Bo 1 1 0 4 3', '2 Ann 1 0 1 2 0'])
})

test('the attack helper counts dice, refuses, and can be overruled', async ({ app }) => {
  await withTeams(app)
  await startGame(app)
  const { page } = app
  await tile(app, SURVIVORS, 5).click()
  await expect(page.getByRole('button', { name: 'Attack' })).toHaveCount(0)
  await page.getByRole('switch', { name: 'Detail' }).check()
  await tap(app, 'Moves')
  await tap(app, 'Attack')
  const helper = page.getByRole('dialog', { name: 'Attack' })
  await helper.getByLabel('Target').selectOption({ label: '#2 Patched Riders' })
  await expect(helper).toContainText('Roll 4 dice')
  await expect(helper).toContainText('76% for an uncancelled hit')
  await expect(helper.getByRole('alert')).toContainText('Hindering')
  await tap(app, 'Roll for me')
  await expect(helper.getByRole('status')).toContainText('uncancelled hit')
  await helper.getByRole('radio', { name: 'Slain' }).check()
  await expectAccessible(page)
  await tap(app, 'Record the attack')
  await tap(app, 'Do it anyway')
  await expect(tile(app, GANG, 2)).toHaveAccessibleName(/Slain/)
  await expect(tile(app, SURVIVORS, 5)).toHaveAccessibleName(/Reload 1/)
  await tap(app, 'Straight to Upkeep')
  await tap(app, 'Roll one off')
  await expect(tile(app, SURVIVORS, 5)).not.toHaveAccessibleName(/Reload/)
})

test('four teams play The Junction, one of them zombies', async ({ app }) => {
  await withTeams(app, [SURVIVORS, GANG, 'The Six O’Clock Class', 'The Restless'])
  await startGame(app, 'The Junction')
  await tap(app, 'Increase Plain zombies on the table')
  await tap(app, 'Next: Movement')
  await tap(app, 'Next: Shooting')
  const advice = app.page.getByRole('group', { name: 'What to do' })
  await expect(advice).toContainText('Reload')
  await expect(advice).not.toContainText('one extra Reload counter')
  await tile(app, GANG, 3).click()
  await expect(advice).toContainText('one extra Reload counter')
  expect(await advice.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0)
  await app.zoom(2)
  await expect(app.page.getByRole('button', { name: 'Pick up Loot D' })).toBeInViewport()
  await app.zoom(1)
  await tap(app, 'Slain by The Restless')
  await tap(app, 'Straight to Upkeep')
  await expect(app.page.getByRole('main')).toContainText(
    'The Restless chooses how many zombies enter',
  )
  await expect(app.page.getByRole('spinbutton', { name: 'Plain zombies' })).toHaveValue('1')
  await expectNoScrolling(app.page)
  await expectAccessible(app.page)
})

test('a solo game is won in the safe zone', async ({ app }) => {
  await withTeams(app, [SURVIVORS], ['Ann'])
  await startGame(app, 'Nowhere to Run')
  await endTurn(app)
  await tile(app, SURVIVORS, 1).click()
  await tap(app, 'In the safe zone')
  await tap(app, 'Count up')
  await app.page.getByRole('group', { name: /^#2/ }).getByRole('checkbox').click()
  await expect(teamPanel(app, SURVIVORS)).toContainText(/Wins\s*4 VP/)
})

test('the table display follows play', async ({ app }) => {
  await app.openDemo('Project Z')
  const display = await app.openDisplay()
  await expect(display.getByRole('heading', { name: 'Shooting' })).toBeVisible()
  await tap(app, 'Straight to Upkeep')
  await expect(display.getByText('Place 12 zombies')).toBeVisible()
  await expectAccessible(display)
})

test('the tracker fits, and is accessible', async ({ app }) => {
  await app.openDemo('Project Z')
  const { page } = app
  await page.getByRole('switch', { name: 'Detail' }).check()
  await tile(app, GANG, 2).click()
  await expectNoScrolling(page)
  await expectAccessible(page)
  for (const open of [
    () => tap(app, 'Correct by hand'),
    () => pick(app, `Actions of ${SURVIVORS}`, 'Survival cards and corrections'),
    () => pick(app, 'Game actions', 'Correct the turn or the Loot'),
  ]) {
    await open()
    await expectAccessible(page)
    await tap(app, 'Close')
  }
  for (const next of ['Straight to Upkeep', 'Next: Turn 4', 'Count up']) {
    await tap(app, next)
    await expectNoScrolling(page)
    await expectAccessible(page)
    await expectUsableWhenSmall(app)
  }
})

test('the builder and the wizard are accessible, and fit at 200%', async ({ app }) => {
  const { page } = app
  async function check() {
    await expectAccessible(page)
    await expectUsableWhenSmall(app)
  }
  await withTeams(app, [])
  await check()
  for (const team of [SURVIVORS, GANG]) await pick(app, 'Ready-made team', team)
  await page.getByRole('group', { name: 'Miniature 4' }).getByLabel('Weapon 2').selectOption('uzi')
  await type(page.getByRole('textbox', { name: 'Survival card' }), 'Spare Keys')
  await tap(app, 'Add')
  await expect(page.getByRole('heading', { name: 'Survival cards: 1 of 5' })).toBeVisible()
  await check()
  await pick(app, 'Team actions', 'Name the die faces')
  await expectAccessible(page)
  await tap(app, 'Close')
  await tap(app, 'Set up a game')
  for (const name of [
    'Scenario',
    'Teams',
    'Initiative',
    'Sides',
    'Map and Loot',
    'Survival cards',
    'Rulings',
    'Checklist',
  ]) {
    await step(app, name)
    await check()
  }
})

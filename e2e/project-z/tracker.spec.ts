import { expect, test } from '../support/app'
import { expectAccessible, expectNoScrolling, expectUsableWhenSmall } from '../support/screen'
import { addCard, countTaps, pasteCards, arm, pickWeapon } from './table'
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

test('a casualty takes two taps and an attack four, and it can be rolled, refused and overruled', async ({
  app,
}) => {
  await withTeams(app)
  await startGame(app)
  const { page } = app
  const helper = page.getByRole('region', { name: 'Attack' })
  const taps = await countTaps(app)
  await tile(app, SURVIVORS, 3).click()
  await tap(app, 'Attack')
  await tile(app, GANG, 2).click()
  await expect(helper).toContainText('Roll 3 dice')
  await expect(helper).toContainText('63% for an uncancelled hit')
  await tap(app, 'Slain', helper)
  await expect(tile(app, GANG, 2)).toHaveAccessibleName(/Slain/)
  expect(await taps()).toBe(4)

  await tile(app, GANG, 7).click()
  await tap(app, 'Slain by zombies')
  expect(await taps()).toBe(6)

  await tile(app, GANG, 2).click()
  await expect(page.getByRole('button', { name: /^Credit #3 /, pressed: true })).toBeVisible()
  await tap(app, 'A zombie attacks')
  await tile(app, SURVIVORS, 4).click()
  await tap(app, 'Take a die away', helper.getByRole('group', { name: 'Attack dice' }))
  await tap(app, 'Add a die', helper.getByRole('group', { name: 'Target 1 dice' }))
  await expect(helper).toContainText(/Roll 2 dice.*resists with 3 dice.*\+ Adjusted 1/s)
  await tap(app, 'Shocked', helper)
  await expect(tile(app, SURVIVORS, 4)).toHaveAccessibleName(/Shocked/)

  // Real dice are tapped in, and outlast the Grit that is spent on a re-roll.
  await tile(app, GANG, 3).click()
  await tap(app, 'Attack')
  for (const number of [5, 6]) await tile(app, SURVIVORS, number).click()
  await expect(helper.getByRole('group', { name: 'Target 2 dice' })).toBeInViewport({ ratio: 1 })
  for (const die of [1, 2, 3])
    await tap(app, `Die ${die}: not rolled`, helper.getByRole('group', { name: 'Attack dice' }))
  await tap(app, /Grit: spend 1$/, teamPanel(app, GANG))
  await expect(helper.getByRole('status')).toHaveText(['2 uncancelled hits', '1 uncancelled hit'])
  const record = helper.getByRole('button', { name: 'Record the attack' })
  for (const [index, name] of ['Unharmed', 'Slain'].entries()) {
    const result = helper.getByRole('group', { name: `Result for target ${index + 1}` })
    await expect(result).toBeInViewport({ ratio: 1 })
    await expect(record).toBeDisabled()
    await result.getByRole('radio', { name }).check()
  }
  await expectAccessible(page)
  await tap(app, 'Record the attack')
  await expect(tile(app, SURVIVORS, 6)).toHaveAccessibleName(/Slain/)

  await expect(tile(app, GANG, 3).locator('.count')).toHaveText('2')

  await page.getByRole('switch', { name: 'Detail' }).check()
  await tile(app, SURVIVORS, 10).click()
  await tap(app, 'Moves')
  await tap(app, 'Attack')
  await tap(app, 'A zombie')
  await expect(helper.getByRole('alert')).toContainText('Hindering')
  await expect(helper.getByRole('button', { name: 'Name the die faces' })).toBeVisible()
  await tap(app, 'Roll for me')
  await expect(helper.getByRole('status')).toContainText('uncancelled hit')
  await tap(app, 'Unharmed')
  await tap(app, 'Do it anyway')
  await expect(tile(app, SURVIVORS, 10)).toHaveAccessibleName(/1 spent/)
  await tap(app, 'Straight to Upkeep')
  await page.getByRole('button', { name: 'Roll one off' }).first().click()
  await expect(tile(app, SURVIVORS, 3)).not.toHaveAccessibleName(/Reload/)
  await tap(app, 'Take 1 Grit in place of cards', teamPanel(app, SURVIVORS))
  await expect(teamPanel(app, SURVIVORS)).toContainText('7 Grit')
})

test('ten miniatures on three cards are armed in ten taps, and re-armed in play', async ({
  app,
}) => {
  await pasteCards(app, [
    'Clerks,Survivors,no,4,1,4,1,0,0,,',
    'Cooks,Survivors,no,3,1,4,1,0,0,,',
    'Nurses,Survivors,no,3,1,4,1,0,0,,',
  ])
  await app.go('Home')
  await withTeams(app, [], ['Ann'])
  await pick(app, 'New team', 'Survivors')
  await tap(app, 'Add a card')
  // The samples have made way for the three that were pasted.
  await expect(
    app.page.getByRole('list', { name: 'Cards to add' }).getByRole('listitem'),
  ).toHaveCount(3)
  await tap(app, 'Done')
  await addCard(app, 'Clerks', 'Cooks', 'Nurses')
  const taps = await countTaps(app)
  const arms = { Clerks: 'Hand Pistol', Cooks: 'Machete', Nurses: 'Shotgun' }
  for (const [card, weapon] of Object.entries(arms)) {
    await tap(app, `Arm all of ${card}`)
    await pickWeapon(app, weapon)
  }
  await arm(app, 2, 'Chainsaw')
  await arm(app, 9, 'Rifle')
  expect(await taps()).toBe(10)
  const [{ team }] = Object.values(app.exported().roster.teams)
  expect(
    team.units.map(({ miniatures }) => miniatures.map(({ weapons }) => weapons).join(' ')),
  ).toEqual([
    'hand-pistol chainsaw hand-pistol hand-pistol',
    'machete machete machete',
    'shotgun rifle shotgun',
  ])

  await startGame(app)
  await app.go('Teams')
  await arm(app, 1, 'UZI')
  await tap(app, 'Change them there too')
  await app.go('Play')
  await expect(tile(app, 'Ann’s Survivors', 1)).toHaveAccessibleName(/with UZI/)
})

test('four teams play The Junction, one of them zombies, all in view', async ({ app }) => {
  const { page } = app
  const teams = [SURVIVORS, GANG, 'The Six O’Clock Class', 'The Restless']
  await withTeams(app, teams)
  await startGame(app, 'The Junction')
  await tap(app, 'Increase Plain zombies on the table')
  await tap(app, 'Next: Movement')
  await tap(app, 'Next: Shooting')
  const advice = page.getByRole('group', { name: 'What to do' })
  await expect(advice).toContainText(
    'Dawn Joggers and Fresh Sprinters may run 4″ in place of a shot.',
  )
  await expect(advice).not.toContainText('one extra Reload counter')
  await tile(app, GANG, 3).click()
  await expect(advice).toContainText('one extra Reload counter')
  await app.resize(1024, 700)
  for (const team of teams) await expect(tile(app, team, 10)).toBeInViewport({ ratio: 1 })
  await app.resize(1366, 768)
  await app.zoom(2)
  await expect(page.getByRole('button', { name: 'Pick up Loot D' })).toBeInViewport()
  await app.zoom(1)
  await tap(app, 'Slain by The Restless')
  await tap(app, 'Straight to Upkeep')
  await expect(page.getByRole('main')).toContainText('The Restless chooses how many zombies enter')
  await expect(page.getByRole('spinbutton', { name: 'Plain zombies' })).toHaveValue('1')
  await expectNoScrolling(page)
  await expectAccessible(page)
  await tap(app, 'Count up')
  const scores = page.getByRole('list', { name: 'Scores' })
  await expect(scores).toBeInViewport({ ratio: 1 })
  await expect(scores).toHaveText(/^Rust Saints\s*Wins.*The Restless\s*Not ranked/)
})

test('a solo game is won in the safe zone', async ({ app }) => {
  await withTeams(app, [SURVIVORS], ['Ann'])
  await startGame(app, 'Nowhere to Run')
  await endTurn(app)
  await tile(app, SURVIVORS, 1).click()
  await tap(app, 'In the safe zone')
  await tap(app, 'Count up')
  await tile(app, SURVIVORS, 2).click()
  await app.page.getByRole('checkbox', { name: 'In the safe zone' }).click()
  await expect(app.page.getByRole('list', { name: 'Scores' })).toContainText(/Wins\s*4 VP/)
})

test('the table display follows play', async ({ app }) => {
  await app.openDemo('Project Z')
  const display = await app.openDisplay()
  await expect(display.getByRole('heading', { name: 'Shooting' })).toBeVisible()
  await tap(app, 'Straight to Upkeep')
  await expect(display.getByRole('listitem').getByText('Place 12 zombies')).toBeVisible()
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
  await arm(app, 4, 'UZI', 2)
  await tap(app, 'Edit team')
  await type(page.getByRole('textbox', { name: 'Survival card' }), 'Spare Keys')
  await tap(app, 'Add')
  await expect(page.getByRole('heading', { name: 'Survival cards: 1 of 5' })).toBeVisible()
  await expectAccessible(page)
  await tap(app, 'Done')
  await check()
  await pick(app, 'Team actions', 'Name the die faces')
  await expectAccessible(page)
  await tap(app, 'Close')
  await tap(app, 'Set up a game')
  const steps = ['Scenario', 'Teams', 'Sides', 'Table']
  await expect(page.getByRole('navigation', { name: 'Steps' }).getByRole('button')).toContainText(
    steps,
  )
  for (const name of steps) {
    await step(app, name)
    await check()
  }
})

import { expect, test } from '../support/app'
import { pdfText } from '../support/pdf'
import {
  addCard,
  endTurn,
  expectPhase,
  expectStandings,
  GANG,
  pick,
  startGame,
  step,
  arm,
} from './table'
import { SURVIVORS, tap, teamPanel, tile, type, withTeams } from './table'

test('two games are played by clicks, with a restart in mid-fight @tour', async ({ app }) => {
  const ANN = 'Ann’s Survivors'
  await app.newCampaign('Project Z', 'Tuesdays', ['Ann', 'Bo'])
  await app.go('Teams')
  await pick(app, 'New team', 'Survivors')
  await addCard(app, 'Next-door Neighbours', 'Road Crew')
  await expect(app.page.getByText('2 cards · 9 miniatures · 3 Grit')).toBeVisible()
  await pick(app, 'Ready-made team', GANG)
  await tap(app, 'Set up a game')
  for (let steps = 0; steps < 3; steps++) await tap(app, /^Next: /)
  await tap(app, 'Start the game')

  await expect(app.page.getByText('Place 16 zombies: 4 at each entry point')).toBeVisible()
  await tap(app, `${GANG} won the initiative`)
  await tile(app, ANN, 1).click()
  await tap(app, 'Pick up Loot A')
  await tap(app, 'Increase Loot value')
  await tile(app, GANG, 2).click()
  await tap(app, 'Pick up Loot B')
  await endTurn(app)
  await tile(app, ANN, 2).click()
  await tap(app, `Slain by ${GANG}`)
  await endTurn(app)
  await tap(app, 'Straight to Upkeep')

  await app.restart({ kill: true })
  await expectPhase(app, 'Turn 3 · Upkeep')
  await expect(app.page.getByRole('main')).toContainText('Place 8 zombies: 2 at each entry point')
  await expect(tile(app, ANN, 1)).toHaveAccessibleName(/Loot A worth 2/)
  await expect(tile(app, ANN, 2)).toHaveAccessibleName(/Slain/)
  await tap(app, 'Next: Turn 4')
  for (let turn = 4; turn <= 6; turn++) await endTurn(app)
  await expect(teamPanel(app, ANN)).toContainText('3 VP')
  await expect(teamPanel(app, GANG)).toContainText('5 VP')
  await tap(app, 'Finish the game')

  // The second game is played from paper, and only counted up.
  await tap(app, 'Set up a game')
  await step(app, 'Table')
  await app.page.getByRole('checkbox', { name: 'Place the Loot.' }).check()
  await step(app, 'Scenario')
  await step(app, 'Table')
  await expect(app.page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(
    'Place the Loot.',
  )
  await tap(app, 'Print its sheets')
  const print = app.page.getByRole('dialog', { name: 'Print' })
  await expect(print.getByRole('checkbox', { checked: true })).toHaveAccessibleName(
    'Club-night pack',
  )
  await tap(app, 'Close', print)
  await tap(app, 'Start the game')
  await expect(app.page.getByRole('heading', { name: 'Parking Lot' })).toBeVisible()
  await expect(tile(app, ANN, 2)).toHaveAccessibleName(/Fully Operative/)
  const sheets = pdfText(await app.savePdf())
  for (const text of [
    '2. Parking Lot',
    ANN,
    '6 Fire Axe, Piercing, Ram',
    'Tough: Shooting cannot Shock it',
    `${ANN} Sample card, not official`,
    'Slain by ____',
    'Blood Thirst: Engages',
    '#6 Fire Axe: melee 6 (Piercing, Ram)',
  ]) {
    expect(sheets).toContain(text)
  }
  expect(sheets).not.toContain('Marksman')
  await tap(app, 'Count up')
  const arms = ['Pistol and Hand Weapon', 'Shotgun', 'Pistol']
  for (const [index, letter] of ['A', 'B', 'C'].entries()) {
    const holder = app.page.getByLabel(`Holder of Loot ${letter}`)
    await holder.selectOption({ label: `#${index + 1} ${arms[index]}` })
  }
  await tile(app, ANN, 5).click()
  await app.page.getByRole('radio', { name: 'Slain' }).click()
  await tap(
    app,
    'Increase Vending Machines',
    app.page.getByRole('group', { name: `Cards of ${ANN}` }),
  )
  await tap(app, 'Finish the game')

  await expectStandings(app, ['1 Ann 2 1 1 11 3', '2 Bo 2 1 1 8 3'])
  const standings = pdfText(await app.savePdf({ parts: ['Standings and rulings'] }))
  expect(standings).toContain('Won: Bo (5). Lost: Ann (3)')
  expect(standings).toContain('Won: Ann (8). Lost: Bo (3)')
})

test('namesakes stay distinct, and only the one miniature is Slain', async ({ app }) => {
  await withTeams(app, [], ['Sam', 'Sam'])
  await pick(app, 'New team', 'Survivors')
  await addCard(app, 'Weekend Hunter', 'Weekend Hunter')
  await pick(app, 'Team actions', 'Duplicate')
  await tap(app, 'Edit team')
  await type(app.page.getByLabel('Team name'), 'Sam’s Survivors')
  await app.page.getByLabel('Player', { exact: true }).selectOption({ label: 'Sam (2)' })
  await tap(app, 'Done')
  await startGame(app)
  await tile(app, 'Sam’s Survivors (2)', 2).click()
  await tap(app, 'Slain by zombies')
  await app.restart()
  const slain = app.page.getByRole('button', { name: /^#\d Weekend Hunter .*, Slain/ })
  await expect(slain).toHaveCount(1)
  await expect(tile(app, 'Sam’s Survivors (2)', 2)).toHaveAccessibleName(/Slain/)
  await expect(teamPanel(app, 'Sam’s Survivors (2)')).toContainText('Sam (2) ·')
})

test('the wizard hands over all that was set, and remembers the layout', async ({ app }) => {
  await withTeams(app)
  await tap(app, 'Set up a game')
  await step(app, 'Table')
  await tap(app, 'Change the map or Loot')
  const centreOf = async (name) => {
    const box = await app.page.getByRole('button', { name }).boundingBox()
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  }
  const first = await centreOf(/^Entry point 1/)
  const second = await centreOf(/^Entry point 2/)
  await app.page.mouse.move(first.x, first.y)
  await app.page.mouse.down()
  await app.page.mouse.move(first.x + ((second.x - first.x) / 36) * 3, first.y, { steps: 3 })
  await app.page.mouse.up()
  await app.page.keyboard.press('ArrowDown')
  await type(app.page.getByRole('spinbutton', { name: 'Value of Loot D' }), '4')
  await tap(app, 'Done')
  await app.page.getByText('Rulings for this game only').click()
  await expect(app.page.getByRole('radio')).toHaveCount(2)
  await app.page.getByRole('radio', { name: 'Counts for nobody' }).check()
  await step(app, 'Sides')
  await step(app, 'Table')

  await app.restart()
  await app.go('Play')
  const moved = { name: 'Entry point 1: 9″ from the left, 7″ from the top' }
  await tap(app, 'Change the map or Loot')
  await expect(app.page.getByRole('button', moved)).toBeVisible()
  await tap(app, 'Done')
  await tap(app, 'Start the game')
  const map = app.page.getByRole('img', { name: /^Map of the table/ })
  await expect(map.locator('[transform="translate(9 7)"]')).toContainText('1')
  await expect(map).toContainText('4 VP')
  await expect(app.page.getByRole('list', { name: 'Reminders' })).toContainText('Counts for nobody')
  const sheet = pdfText(await app.savePdf({ parts: ['Scenario sheet'] }))
  for (const text of [
    '1: 9″ from the left, 7″ from the top',
    'Loot D, value 4',
    'Counts for nobody',
  ]) {
    expect(sheet).toContain(text)
  }

  await app.go('Home')
  await withTeams(app)
  await tap(app, 'Set up a game')
  await step(app, 'Table')
  await tap(app, 'Change the map or Loot')
  await expect(app.page.getByRole('button', moved)).toBeVisible()
  await expect(app.page.getByRole('spinbutton', { name: 'Value of Loot D' })).toHaveValue('1')
})

test('a double-click on Next or Finish counts once', async ({ app }) => {
  await withTeams(app)
  await startGame(app)
  async function doubleClick(name, gap) {
    await app.page.getByRole('button', { name }).hover()
    for (const clickCount of [1, 2]) {
      await app.page.mouse.down({ clickCount })
      await app.page.mouse.up({ clickCount })
      if (clickCount === 1) await app.page.waitForTimeout(gap)
    }
    await app.saved()
  }
  await doubleClick(/^Next: /, 150)
  await expectPhase(app, 'Turn 1 · Movement')
  await tap(app, 'Count up')
  const oneGame = ['1 Bo 1 1 0 5 3', '2 Ann 1 0 1 0 0']
  for (const gap of [0, 150]) {
    await doubleClick('Finish the game', gap)
    await expectStandings(app, oneGame)
    await app.undo()
    await app.go('Play')
  }
  await tap(app, 'Finish the game')
  await app.restart()
  await expectStandings(app, oneGame)
})

test('an illegal team names its rules, and is saved', async ({ app }) => {
  await withTeams(app, [SURVIVORS])
  await arm(app, 11, 'Hand Pistol', 2)
  await tap(app, 'Add a card')
  for (const title of ['Doc', ' doc ']) {
    await tap(app, 'New card')
    await app.page.getByLabel('Title').fill(title)
    await app.page.getByLabel('Traits').fill('unique')
    await tap(app, 'Save')
  }
  await app.restart()
  await app.go('Teams')
  await expect(app.page.getByRole('list', { name: 'Problems' }).getByRole('listitem')).toHaveText([
    /Unique: Doc is taken 2 times/,
    /Hands: #11 Weekend Hunter needs both hands for the Rifle/,
  ])
})

test('the wizard holds teams to their cards, and sets up a Breakthrough against zombies', async ({
  app,
}) => {
  const { page } = app
  await withTeams(app, [SURVIVORS])
  await pick(app, 'New team', 'Zombie Team')
  await tap(app, 'Set up a game')
  await page.getByRole('radio', { name: 'Breakthrough' }).check()
  await step(app, 'Teams')
  await page.getByRole('checkbox', { name: 'Weekend Hunter' }).check()
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    '4 cards, where 3 are agreed',
  )
  await page.getByRole('checkbox', { name: 'Road Crew' }).uncheck()
  await expect(page.getByText('each has the agreed number of cards')).toBeVisible()
  await step(app, 'Sides')
  await page.getByRole('checkbox', { name: /^#1 / }).uncheck()
  await page.getByRole('checkbox', { name: /^#11 / }).check()
  await step(app, 'Table')
  await expect(page.getByRole('main')).toContainText(/Mark the zones\..*12″×12″/s)
  await expect(page.getByRole('main')).toContainText('its zombies enter at the entry points')
  await tap(app, 'Start the game')
  await expect(tile(app, SURVIVORS, 11)).toHaveAccessibleName(/Loot E/)
  await expect(tile(app, SURVIVORS, 1)).not.toHaveAccessibleName(/Loot/)
  await expect(tile(app, SURVIVORS, 7)).toHaveCount(0)
})

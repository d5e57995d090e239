import fs from 'node:fs'
import path from 'node:path'
import { App, cli, expect, ROOT, test } from '../support/app'
import { pdfText } from '../support/pdf'
import { expectAccessible } from '../support/screen'
import { addCard, chooseFile, endTurn, HEADINGS, openKind, pasteCards, pick, arm } from './table'
import { startGame, step, tap, tile, type, withTeams } from './table'

const SAMPLE = path.join(ROOT, 'shared/games/project-z/testing/cards.csv')
const ANN = 'Ann’s Survivors'
const ownItems = (app: App) => app.page.getByRole('button', { name: /^Delete / })

async function fieldCards(app: App, titles: string[]) {
  await app.go('Home')
  await withTeams(app, [])
  await pick(app, 'New team', 'Survivors')
  await addCard(app, ...titles)
}

test('imported cards and an own weapon are fielded, and outlast changes to the collection', async ({
  app,
}) => {
  const { page } = app
  await openKind(app, 'Character cards')
  await tap(app, 'Import cards')
  await chooseFile(app, 'Choose a CSV or Excel file', SAMPLE)
  await expect(page.getByText('5 new, 0 updated')).toBeVisible()
  await expectAccessible(page)
  await tap(app, 'Import 5 cards')
  await openKind(app, 'Weapons')
  await tap(app, 'New Weapon')
  await page.getByLabel('Name').fill('Nail Gun')
  await page.getByLabel('Ranged').check()
  await expectAccessible(page)
  await tap(app, 'Save')
  await fieldCards(app, ['Night Shift Nurse', 'Bus Queue'])
  await arm(app, 1, 'Nail Gun')

  await openKind(app, 'Weapons')
  await tap(app, 'Delete Nail Gun')
  await openKind(app, 'Character cards')
  await tap(app, 'Delete Night Shift Nurse')
  await tap(app, 'Edit Bus Queue')
  await page.getByLabel('Title').fill('Taxi Rank')
  await expectAccessible(page)
  await tap(app, 'Save')
  await startGame(app)
  await expect(tile(app, ANN, 1)).toContainText('Nail Gun')
  await expect(tile(app, ANN, 2)).toContainText('Bus Queue')
  expect(pdfText(await app.savePdf({ parts: ['Team rosters'] }))).toMatch(
    /Night Shift Nurse.*3 Nail Gun.*Bus Queue/,
  )

  await app.go('Teams')
  await expect(page.getByText('Title: Bus Queue → Taxi Rank')).toBeVisible()
  await tap(app, 'Take the update to Bus Queue')
  await expect(page.getByRole('heading', { name: 'Taxi Rank' })).toBeVisible()
  await app.go('Play')
  await expect(tile(app, ANN, 2)).toContainText('Bus Queue')

  const fresh = new App()
  const copy = path.join(fresh.scratch, 'From a friend.safehouse')
  fs.copyFileSync(
    app.campaignFiles().find((file) => file.includes('Tuesdays')),
    copy,
  )
  try {
    await fresh.launch(copy)
    await tile(fresh, ANN, 1).click()
    await tap(fresh, 'Shocked')
    await expect(tile(fresh, ANN, 1)).toHaveAccessibleName(/Nurse with Nail Gun, Shocked/)
    expect(pdfText(await fresh.savePdf())).toMatch(/3 Nail Gun.*pharmacy keys/)
    expect(fresh.errors).toEqual([])
  } finally {
    await fresh.quit()
    fs.rmSync(fresh.scratch, { recursive: true, force: true })
  }
})

test('a Survival card made in the collection is picked for a team', async ({ app }) => {
  await openKind(app, 'Survival cards')
  await tap(app, 'New Survival card')
  await app.page.getByLabel('Title').fill('Spare Keys')
  await expectAccessible(app.page)
  await tap(app, 'Save')
  await fieldCards(app, ['Road Crew'])
  await tap(app, 'Edit team')
  await pick(app, 'Pick a card', 'Spare Keys')
  await expect(app.page.getByRole('heading', { name: 'Survival cards: 1 of 5' })).toBeVisible()
})

test('a failed import leaves no debris', async ({ app }) => {
  const file = path.join(app.scratch, 'cards.csv')
  const write = (move) => {
    const rows = [...Array(10).keys()].map(
      (n) => `Card ${n},Survivors,no,1,1,${n === 5 ? move : 4},1,0,0,,`,
    )
    fs.writeFileSync(file, [HEADINGS, ...rows].join('\n'))
  }
  await openKind(app, 'Character cards')
  await tap(app, 'Import cards')
  write('x')
  await chooseFile(app, 'Choose a CSV', file)
  const cause = 'Row 7, column Move: “x” is not a whole number'
  await expect(app.page.getByRole('alert')).toContainText(cause)
  expect(cli('cards', file)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
  await expect(ownItems(app)).toHaveCount(0)
  write('5')
  await chooseFile(app, 'Choose a CSV', file)
  await tap(app, 'Import 10 cards')
  await tap(app, 'Import cards')
  write('6')
  await chooseFile(app, 'Choose a CSV', file)
  await expect(app.page.getByText('0 new, 1 updated, 9 unchanged')).toBeVisible()
  await tap(app, 'Import 1 card')
  await expect(ownItems(app)).toHaveCount(10)
})

test('a hobbyist’s sheets are imported, with a column and an encoding chosen', async ({ app }) => {
  const { page } = app
  const choose = (name) => chooseFile(app, 'Choose a CSV', path.join(SAMPLE, '../sheets', name))
  const preview = page.getByRole('list', { name: 'Preview' })
  await openKind(app, 'Character cards')
  await tap(app, 'Import cards')
  await choose('cards.xlsx')
  await expect(page.getByText('5 new, 0 updated')).toBeVisible()
  await choose('windows-1251.csv')
  await expect(preview).toContainText('Медсестра')
  await choose('windows-1250.csv')
  await expect(page.getByText('read as Windows-1252')).toBeVisible()
  await page.getByLabel('Encoding').selectOption('windows-1250')
  await expect(preview).toContainText('Pielęgniarka z Łodzi')

  const renamed = fs.readFileSync(path.join(SAMPLE, '../sheets/full.csv'), 'utf8')
  await page.getByLabel('Or paste cells').fill(renamed.replace('Grit', 'Nerve'))
  await expect(page.getByRole('alert')).toContainText('no column for Grit')
  await page.getByRole('combobox', { name: 'Nerve' }).selectOption('Grit')
  await expectAccessible(page)
  await tap(app, 'Import 1 card')
  await tap(app, 'Import cards')
  await choose('without-traits.csv')
  await expect(preview).toHaveText(/^\s*updated\s*Lock Keeper\s*Move: 4 → 5\s*$/)
})

test('names in any script come back exactly, and stay text', async ({ app }) => {
  const NAMES = ['Żółć', 'Выжившие', '生存者', 'ناجون', '🧟', '<b>Bo</b>', '=1+1']
  await pasteCards(
    app,
    NAMES.map((name) => `${name},Survivors,no,1,1,4,1,-1,0,,`),
  )
  const file = await app.willChoose('export.csv')
  await tap(app, 'Export cards')
  await expect(app.page.getByText('Saved export.csv')).toBeVisible()
  expect(fs.readFileSync(file, 'utf8')).toContain("\n'=1+1,Survivors,no,1,1,4,1,-1,")
  await tap(app, 'Import cards')
  await chooseFile(app, 'Choose a CSV', file)
  await expect(app.page.getByText('0 new, 0 updated, 7 unchanged')).toBeVisible()
  await tap(app, 'Close')

  await fieldCards(
    app,
    NAMES.map((name) => name.replace('+', '\\+')),
  )
  await tap(app, 'Set up a game')
  await step(app, 'Teams')
  await type(app.page.getByRole('spinbutton', { name: 'Cards a side' }), '7')
  await tap(app, 'Start the game')
  const printed = pdfText(await app.savePdf({ parts: ['Team rosters'] })).normalize('NFKC')
  for (const [index, name] of NAMES.entries()) {
    await expect(tile(app, ANN, index + 1).getByText(name, { exact: true })).toBeVisible()
    // A PDF stores right-to-left text in the order in which it is drawn.
    expect(printed).toMatch(
      new RegExp(`${name.replace('+', '\\+')}|${name === 'ناجون' ? 'نوجان' : '$^'}`),
    )
  }
})

test('a team is saved, edited, used in another campaign and copied as Markdown', async ({
  app,
}) => {
  await fieldCards(app, ['Road Crew'])
  await pick(app, 'Team actions', 'Save to the collection')
  await openKind(app, 'Teams')
  await tap(app, `Edit ${ANN}`)
  await addCard(app, 'Bike Couriers')
  await expectAccessible(app.page)
  await tap(app, 'Save')
  await app.go('Home')
  await withTeams(app, [ANN])
  await pick(app, 'Team actions', 'Copy as Markdown')
  await expect.poll(app.clipboard).toMatch(/^## Ann’s Survivors[^]*\| \\#6 Bike Couriers \|/)
})

test('a scenario is authored, sent as a file, played and printed', async ({ app }) => {
  const { page } = app
  await openKind(app, 'Scenarios')
  await tap(app, 'New Scenario')
  await page.getByLabel('Name').fill('Chemist Run')
  for (const button of [
    'Add entry point',
    'Add entry point',
    'Add Loot',
    'Increase Value of Loot A',
  ])
    await tap(app, button)
  await pick(app, 'Add area', 'Terrain')
  await page.getByLabel('Label').fill('Chemist')
  await page.getByRole('button', { name: /^Entry point 2/ }).press('Shift+ArrowRight')
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'Size, turns and scoring' }).check()
  for (let turns = 6; turns > 2; turns--) await tap(app, 'Decrease Turns')
  await type(page.getByLabel('Notes'), 'The shutters are down.')
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'Spawn schedule' }).check()
  await page.getByLabel('Turn 1 start, entry point 2').fill('9')
  await page.getByLabel('Turn 1 upkeep, entry point 1').fill('3')
  await expectAccessible(page)
  await tap(app, 'Save')

  const file = await app.willChoose('chemist.json')
  await pick(app, 'Save as a file', 'Chemist Run')
  await expect(page.getByText('Saved chemist.json')).toBeVisible()
  await tap(app, 'Delete Chemist Run')
  await chooseFile(app, 'Open a scenario file', file)
  await expect(ownItems(app)).toHaveCount(1)

  await app.go('Home')
  await withTeams(app)
  await startGame(app, 'Chemist Run')
  await expect(page.getByRole('main')).toContainText('Place 9 zombies: 9 at entry point 2')
  const sheet = pdfText(await app.savePdf({ parts: ['Scenario sheet'] }))
  expect(sheet).toMatch(/Chemist Run.*Chemist.*2: 15.5″ from the left/)
  await tap(app, 'Straight to Upkeep')
  await expect(page.getByRole('main')).toContainText('Place 3 zombies: 3 at entry point 1')
  await expect(page.getByRole('main')).toContainText('The shutters are down.')
  await tap(app, 'Next: Turn 2')
  await endTurn(app)
  await expect(app.page.getByRole('list', { name: 'Scores' })).toContainText(
    /Rust Saints\s*Wins\s*2 VP/,
  )
})

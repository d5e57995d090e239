import { expect, test, type App } from '../support/app'
import { pdfInk, pdfText } from '../support/pdf'
import { openPlayed } from '../support/phone'
import { expectAccessible, expectUsableWhenSmall } from '../support/screen'
import { clubOf, LONG_NAME } from './crowd'
import { GANG, miniature, slay, step, SURVIVORS, tap, teamPanel, tile, type } from './table'

async function roll(app: App, number: number, face: number) {
  const die = app.page.getByRole('group', { name: `Roll of #${number}`, exact: true })
  await die.getByRole('radio', { name: String(face) }).check()
  await app.saved()
}

async function finish(app: App) {
  await tap(app, 'Count up')
  await tap(app, 'Finish the game')
  await expect(app.page.getByRole('heading', { name: /^After / })).toBeVisible()
}

const expectTeams = (app: App, ...statuses: string[]) =>
  expect(app.page.getByRole('list', { name: 'Teams' }).locator('.how')).toContainText(statuses)

test('three Hold Out games are played with teams of ten, and the first is struck out', async ({
  app,
}) => {
  test.slow()
  const { page } = app
  await tap(app, 'New Project Z campaign')
  await page.getByRole('radio', { name: 'Hold Out' }).check()
  for (const [index, name] of ['Ann', 'Bo'].entries()) {
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name)
  }
  await tap(app, 'Create campaign')
  await app.go('Play')
  await tap(app, 'Use sample teams')
  await tap(app, 'Start the game')

  await expect(page.getByRole('button', { name: /^#\d+ .*Fully Operative/ })).toHaveCount(20)
  await tile(app, SURVIVORS, 2).click()
  await tap(app, 'Pick up Loot A')
  await slay(app, GANG, 2, SURVIVORS)
  await tap(app, /^Credit #2 /)
  for (const number of [3, 4]) await slay(app, GANG, number)
  await slay(app, SURVIVORS, 3, GANG)
  await finish(app)
  await roll(app, 3, 6)
  await roll(app, 3, 1)
  await tap(app, 'Choose 1 advance')
  await page.getByRole('radio', { name: '+1 Shooting' }).check()
  await tap(app, 'Take 1 advance')
  await tap(app, 'Recruit for #3: 2 Supplies')
  await app.undo()
  await tap(app, 'Recruit for #3: 2 Supplies')
  await expect(page.getByRole('region', { name: 'Spend' })).toContainText('1 Supply')
  await expectAccessible(page)
  await expectUsableWhenSmall(app)

  // The gang leaves its fates for another day, and cannot start until they are rolled.
  await app.go('Play')
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeDisabled()
  await app.go('Overview')
  await tap(app, '3 fates to roll')
  for (const [number, face] of [
    [2, 2],
    [3, 3],
    [4, 4],
  ])
    await roll(app, number, face)
  await tap(app, 'Done')
  await expectTeams(app, '11 of 11 fit · 1 Supply', '9 of 11 fit · 1 resting · 2 Supplies')

  await tap(app, 'Set up a game')
  await step(app, 'Teams')
  await expect(page.getByRole('region', { name: `Cards of ${GANG}` })).toContainText(
    /\+3 Grit as the underdog, with an edge 6 below the best.*It has 1 scar and 2 miniatures missing/,
  )
  await tap(app, 'Start the game')
  await expect(teamPanel(app, GANG)).toContainText('9 Grit')
  await expect(tile(app, GANG, 4)).toHaveCount(0)
  const selected = page.getByRole('region', { name: 'Selected miniature' })
  await tile(app, GANG, 3).click()
  await expect(selected).toContainText('Bad leg · Move 3″')
  await tile(app, SURVIVORS, 2).click()
  await expect(selected).toContainText('Hand Pistol: 3 dice')
  const pack = pdfText(await app.savePdf({ parts: ['Team rosters', 'Character cards'] }))
  // A card counts the advance into its dice, and the roster says that it has.
  expect(pack.match(/\+1\sShooting/g)).toHaveLength(1)
  expect(pack).toMatch(/shoots\s3 at\s6″ \(Short Range\)/)
  const rules = await app.savePdf({ parts: ['Hold Out rules'] })
  expect([pdfInk(rules).length, pdfText(rules)]).toEqual([
    1,
    expect.stringContaining('none of it is an official rule'),
  ])
  // The recruit has the number of the one that it replaced.
  await slay(app, SURVIVORS, 3)
  await finish(app)
  await roll(app, 3, 3)
  await page
    .getByRole('group', { name: 'Scar roll of #3' })
    .getByRole('radio', { name: '2' })
    .check()
  await tap(app, 'Treat bad arm for #3: 3 Supplies')
  await tap(app, 'Next team')
  await tap(app, 'Done')

  await tap(app, 'Set up a game')
  await tap(app, 'Start the game')
  await slay(app, GANG, 4)
  await finish(app)
  await tap(app, 'Next team')
  await roll(app, 4, 1)
  await tap(app, 'Done')
  await expectTeams(
    app,
    '11 of 11 fit · 8 advances to choose · 2 Supplies',
    '9 of 11 fit · 7 advances to choose · 6 Supplies',
  )

  const first = page.getByRole('list', { name: /trail/ }).getByRole('listitem').first()
  await first.locator('[aria-haspopup=menu]').click()
  await page.getByRole('menuitem', { name: 'Strike out' }).click()
  await expect(page.getByRole('dialog')).toContainText(`${GANG} gets back #2 with`)
  await tap(app, 'Strike out')
  await expectTeams(app, '11 of 11 fit · −1 Supplies', '10 of 11 fit · 4 Supplies')
  await tap(app, 'Put right…')
  const recruited = page.getByRole('listitem').filter({ hasText: '#3 Next-door Neighbours (Elm' })
  await expect(recruited).toContainText('was replaced by a recruit, but had not died')
  await recruited.getByRole('button', { name: 'Take it back' }).click()
  await page
    .getByRole('dialog', { name: 'Take it back' })
    .getByRole('button', { name: 'Take it back' })
    .click()
  await expect(recruited).toBeHidden()
  await page.getByRole('button', { name: 'Go there' }).first().click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.go('Overview')
  await tap(app, 'Put right…')
  await page
    .getByRole('button', { name: /^Let (it|them all) stand/ })
    .last()
    .click()
  await expect(page.getByRole('group', { name: 'What does not add up' })).toBeHidden()

  await app.go('Rulings')
  await page.getByRole('radio', { name: 'Linked games' }).click()
  await expect(page.getByRole('dialog')).toContainText(`${GANG} gets back #4 with`)
  await tap(app, 'Change it')
  expect(app.exported().rulings['slain-return']).toBe('return')
})

test('several advances are taken on one screen, and veterans go on to the next season', async ({
  app,
}) => {
  const club = clubOf([10, 7])
  club.run({
    type: 'set-rulings',
    rulings: { 'slain-return': 'hold-out', 'hold-out-advances': [1, 8, 14] },
  })
  club.begin()
  club.run({ type: 'end', ended: true })
  await openPlayed(app, club.journal)
  const { page } = app
  await app.go('Play')
  await finish(app)
  await tap(app, 'Choose 10 advances')
  await page
    .getByRole('group', { name: 'Advance of #2' })
    .getByRole('radio', { name: '+1 Melee' })
    .check()
  await page
    .getByLabel('Trait for #3')
    .selectOption({ label: 'Hunter: Engages from its full Move, not 2″.' })
  await expectAccessible(page)
  await tap(app, 'Take 2 advances')
  await expect(page.getByRole('button', { name: 'Choose 8 advances' })).toBeVisible()
  await expect(page.getByRole('listitem', { name: '#3', exact: true })).toContainText(
    '1 experience, next advance at 8 · Hunter',
  )

  await app.go('Overview')
  await tap(app, 'See how it ended')
  await tap(app, 'Next season')
  const veterans = page.getByRole('region', { name: 'Veterans' })
  await veterans.getByText(LONG_NAME).click()
  await veterans.getByRole('checkbox', { name: /^#3 / }).check()
  await app.saved()
  await expectAccessible(page)
  await tap(app, 'Start the season')
  await expect(page.getByRole('dialog')).toBeHidden()
  await app.go('Teams')
  await expect(miniature(app, 3)).toContainText('Hunter')
  await expect(miniature(app, 2)).not.toContainText('+1 Melee')

  await miniature(app, 3)
    .getByRole('button', { name: /^Edit #3/ })
    .click()
  await type(page.getByLabel('Number on its base'), '21')
  await tap(app, 'Done')
  await expect(miniature(app, 21)).toContainText('Hunter')
})

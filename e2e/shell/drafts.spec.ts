import fs from 'node:fs'
import { seatAt } from '../infection/table'
import { openKind, tap } from '../project-z/table'
import { expect, test, type App } from '../support/app'
import { expectDraft } from '../support/profile'
import { expectAccessible } from '../support/screen'

const undoButton = (app: App) => app.page.getByRole('banner').getByRole('button', { name: /^Undo/ })

test('a half-made scenario outlasts Esc and a quit, until it is discarded', async ({ app }) => {
  const name = () => app.page.getByLabel('Name')
  const marker = () => app.page.getByRole('button', { name: /^Entry point 1/ })
  await openKind(app, 'Scenarios')
  await tap(app, 'New Scenario')
  await expect(app.page.getByRole('button', { name: 'Discard draft' })).toHaveCount(0)
  await tap(app, 'Add entry point')
  await app.press('ControlOrMeta+z')
  await app.press('Escape')
  await tap(app, 'New Scenario')
  await expect(marker()).toBeVisible()
  await name().fill('Chemist Run')

  await app.quit()
  await app.launch()
  await openKind(app, 'Scenarios')
  await tap(app, 'New Scenario')
  await expect(name()).toHaveValue('Chemist Run')
  await tap(app, 'Discard draft')
  await expect(marker()).toHaveCount(0)
  await app.press('Escape')
  await tap(app, 'New Scenario')
  await expect(name()).toHaveValue('')
})

test('a half-made Survivor outlasts Esc and a kill, and a new row has the focus', async ({
  app,
}) => {
  const { tap, dialog, makeGroup } = seatAt(app)
  await makeGroup([])
  await tap('New Survivor')
  await dialog().getByLabel('Name').fill('Ada')
  await tap(/^Uncover Goals/)
  await tap('Add a Goal')
  await app.page.keyboard.type('Find my lost dog')
  await expect(dialog().getByRole('textbox', { name: /^Goal/ })).toHaveValue('Find my lost dog')
  await dialog().getByRole('spinbutton', { name: 'Revelation slots' }).fill('7')
  await app.press('Escape')
  await expectDraft(app, '"slots":7')

  await app.restart({ kill: true })
  await app.go('Survivors')
  await tap('New Survivor')
  await tap('Save')
  expect(Object.values(app.exported().roster.survivors)).toMatchObject([
    { name: 'Ada', slots: 7, goals: [{ text: 'Find my lost dog' }] },
  ])
  await tap('New Survivor')
  await expect(dialog().getByLabel('Name')).toHaveValue('')
})

test('notes outlast a kill and a full disk, and look unsaved until they are saved', async ({
  app,
}) => {
  const notes = () => app.page.getByRole('textbox', { name: 'Notes' })
  const unsaved = () => app.page.getByText('Not saved yet')
  const saved = () => fs.readFileSync(app.campaignFiles()[0], 'utf8')
  await app.openDemo('Project Z')
  const [played] = Object.values(app.exported().matches)
  const openReport = () =>
    app.page.evaluate((id) => (location.hash = `/campaign/chronicle/${id}`), played.id)
  await openReport()
  await notes().fill('The dog did it')
  await expectDraft(app, 'The dog did it')
  await app.restart({ kill: true })
  await openReport()
  await expect(notes()).toHaveValue('The dog did it')
  await expect(unsaved()).toBeVisible()
  await expectAccessible(app.page)
  await tap(app, 'Save')
  await expect(unsaved()).toHaveCount(0)
  expect(saved()).toContain('The dog did it')

  await app.electron.evaluate(() => {
    const fs = process.getBuiltinModule('fs')
    const { fsyncSync } = fs
    fs.fsyncSync = () => {
      fs.fsyncSync = fsyncSync
      throw Object.assign(new Error(), { code: 'ENOSPC' })
    }
  })
  await notes().fill('No, the cat')
  await notes().blur()
  await tap(app, 'Close', app.page.getByRole('dialog', { name: 'That was not saved' }))
  await expect(notes()).toHaveValue('No, the cat')
  await expect(unsaved()).toBeVisible()
  expect(saved()).not.toContain('No, the cat')
  await app.go('Overview')
  await expect.poll(saved).toContain('No, the cat')
})

test('half a Round’s dice wait through a visit to Rulings', async ({ app }) => {
  const { tap, dice, makeGroup, now } = seatAt(app)
  const entered = () => now().getByRole('button', { name: /’s die: \d/ })
  await makeGroup(['Ada', 'Bo'])
  await tap('Set up a journey')
  await tap('Set out')
  await tap('Fight now')
  await tap('Start the Fight')
  await dice(9, 9, 9)
  await expect(entered()).toHaveCount(0)
  await dice(3, 4)
  await app.go('Rulings')
  await app.go('Play')
  await expect(entered()).toHaveCount(2)
  await expect(now().getByRole('button', { name: 'Bo’s die: 4' })).toBeVisible()
})

test('a road test’s purpose and modifier wait until it is rolled', async ({ app }) => {
  const { tap, dice, makeGroup, now } = seatAt(app)
  const purpose = now().getByLabel('What for')
  const modifier = now().getByLabel('Modifier').locator('option:checked')
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Set out')
  await purpose.fill('Pick the lock')
  await now().getByLabel('Modifier').selectOption({ index: 1 })
  await app.go('Rulings')
  await app.go('Play')
  await expect(purpose).toHaveValue('Pick the lock')
  await expect(modifier).toContainText('+1')
  await dice(2)
  await expect(purpose).toHaveValue('')
  await expect(modifier).toHaveText('No modifier')
  expect(fs.readFileSync(app.campaignFiles()[0], 'utf8')).toContain('Pick the lock')
})

test('a story item that could not be saved is still there to try again', async ({ app }) => {
  const { tap, card, makeGroup } = seatAt(app)
  const { page } = app
  const name = page.getByLabel('What is it?')
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Set out')
  await card('Ada').click()
  await tap('Finds…')
  await page.getByRole('menuitem', { name: 'A story item' }).click()
  await name.fill('Ferry keys')
  const [file] = app.campaignFiles()
  fs.chmodSync(file, 0o444)
  await tap('They find it')
  const failure = page.getByRole('dialog').filter({ hasText: 'Try again' })
  await failure.getByRole('button', { name: 'Close' }).click()
  await expect(name).toHaveValue('Ferry keys')
  fs.chmodSync(file, 0o644)
  await tap('They find it')
  await expect(name).toBeHidden()
  expect(fs.readFileSync(file, 'utf8')).toContain('Ferry keys')
})

test('who of the Isolated made it outlasts Esc, and counts on arrival', async ({ app }) => {
  const { tap, card, dialog, makeGroup } = seatAt(app)
  const madeIt = (name: string) => dialog().getByRole('checkbox', { name: `${name} made it` })
  await makeGroup(['Ada', 'Bo', 'Cy'])
  await tap('Set up a journey')
  await tap('Set out')
  for (const name of ['Ada', 'Bo']) {
    await card(name).click()
    await dialog().getByRole('checkbox', { name: 'Isolated' }).check()
    await tap('Done')
  }
  await tap('Reach Rescue point')
  await madeIt('Ada').check()
  await app.press('Escape')
  await tap('Reach Rescue point')
  await expect(madeIt('Ada')).toBeChecked()
  await expect(madeIt('Bo')).not.toBeChecked()
  await tap('Arrive')
  await expect(app.page.getByRole('row', { name: 'Ada Rescued' })).toBeVisible()
  await expect(app.page.getByRole('row', { name: 'Bo Left behind' })).toBeVisible()
})

test('a new campaign’s length and style outlast Esc, and belong to their game', async ({ app }) => {
  const radio = (name: string) => app.page.getByRole('dialog').getByRole('radio', { name })
  await tap(app, 'New Project Z campaign')
  await app.page.getByLabel('Campaign name').fill('Tuesday')
  await radio('A number of').check()
  await radio('Hold Out').check()
  await app.press('Escape')
  await tap(app, 'New Project Z campaign')
  await expect(radio('A number of')).toBeChecked()
  await expect(radio('Hold Out')).toBeChecked()
  await app.press('Escape')

  await tap(app, 'New Adrenaline campaign')
  await expect(radio('Adrenaline')).toBeChecked()
  await tap(app, 'Create campaign')
  await app.page.getByRole('link', { name: 'Overview' }).waitFor()
  expect(app.exported()).toMatchObject({ title: 'Tuesday', length: { type: 'open' } })
})

test('in a wizard, Ctrl+Z undoes only typing, and the button only what was saved there', async ({
  app,
}) => {
  const { tap, makeGroup } = seatAt(app)
  const survivors = app.page.getByRole('checkbox')
  const notes = app.page.getByLabel('Notes, for the Infected player only')
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Next: Route')
  await tap('Add a Safe House')
  await expect(undoButton(app)).toBeDisabled()
  await notes.pressSequentially('T')
  await app.press('ControlOrMeta+z')
  await expect(notes).toHaveValue('')

  await tap('Back')
  await tap('Roll me a Survivor')
  await expect(survivors).toHaveCount(2)
  await app.press('ControlOrMeta+z')
  await expect(survivors).toHaveCount(2)
  await app.undo()
  await expect(survivors).toHaveCount(1)
  await expect(undoButton(app)).toBeDisabled()
  await tap('Next: Route')
  await expect(app.page.getByRole('radio', { name: /^Stage \d/ })).toHaveCount(2)
})

test('a number typed into a ruling just before quitting is saved', async ({ app }) => {
  await app.newCampaign('Infection Warning', 'Tuesday')
  await app.go('Rulings')
  const field = () => app.page.getByRole('spinbutton').first()
  const typed = String(Number(await field().inputValue()) + 1)
  // With the page's clock stopped, the pause after typing cannot be what saves it.
  await app.page.clock.install()
  await app.page.clock.pauseAt(Date.now() + 60_000)
  await field().fill(typed)
  await app.restart()
  await app.go('Rulings')
  await expect(field()).toHaveValue(typed)
})

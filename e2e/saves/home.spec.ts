import fs from 'node:fs'
import path from 'node:path'
import { cli, expect, test, type App } from '../support/app'
import { expectDraft, profileFilesWith } from '../support/profile'
import { expectAccessible } from '../support/screen'
import { CAMPAIGN, GAME, press, withTwoActions } from './journals'

const rows = (app: App, name = 'Your campaigns') =>
  app.page.getByRole('list', { name }).getByRole('listitem')

async function choose(app: App, title: string | RegExp, item: string) {
  await press(app, typeof title === 'string' ? `More for ${title}` : title)
  await app.page.getByRole('menuitem', { name: item }).click()
}

/** Everything in the page's own database, as text. */
const localData = (app: App) =>
  app.page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)))
    const database = await result(indexedDB.open('safehouse'))
    const all = [...database.objectStoreNames].map((name) =>
      result(database.transaction(name).objectStore(name).getAll()),
    )
    return JSON.stringify(await Promise.all(all))
  })

test('a row’s menu renames, duplicates and archives, and a long list is searched', async ({
  app,
}) => {
  const { page } = app
  await app.newCampaign(GAME.name, 'Tuesday', ['Émile'])
  await app.go('Home')
  await choose(app, 'Tuesday', 'Duplicate')
  for (const [from, to] of [
    ['Tuesday', 'Friday'],
    ['Tuesday (copy)', 'Sunday'],
  ]) {
    await choose(app, from, 'Rename')
    await page.getByLabel('Campaign name').fill(to)
    await page.keyboard.press('Enter')
  }
  await choose(app, 'Sunday', 'Archive')
  await expect(rows(app)).toHaveText([/^Friday/])
  await expect(page).toHaveTitle(/^Friday/)
  await expect(page.getByLabel('Search your campaigns')).toBeHidden()

  const other = path.join(app.folder, 'Other.safehouse')
  cli('demo', GAME.id, other)
  for (const copy of [1, 2, 3, 4]) fs.copyFileSync(other, other.replace('Other.', `${copy}.`))
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await page.getByLabel('Search your campaigns').fill('emile sun')
  await expect(rows(app)).toHaveText([/^Sunday\s+archived/])
  await expectAccessible(page)
})

test('the open campaign goes to the bin with all that was kept of it, or says why not', async ({
  app,
}) => {
  const file = await withTwoActions(app, CAMPAIGN)
  await app.go('Play')
  await press(app, 'Use sample teams')
  await expectDraft(app, 'Tuesday')
  await app.restart()
  await app.go('Home')
  await expect.poll(() => localData(app)).toContain('"title":"Tuesday"')
  const checkpoints = () => fs.readdirSync(path.join(app.profile, 'Checkpoints'))
  expect(checkpoints()).toHaveLength(1)
  const backups = path.join(app.folder, 'Backups', 'Tuesday.safehouse')
  fs.mkdirSync(backups, { recursive: true })

  const bin = path.join(app.scratch, 'bin')
  await app.electron.evaluate(({ shell }, bin) => {
    const fs = process.getBuiltinModule('fs')
    shell.trashItem = async (file) => fs.renameSync(file, `${bin}/${fs.readdirSync(bin).length}`)
  }, bin)
  await choose(app, 'Tuesday', 'Delete')
  await press(app, 'Move to the bin')
  await expect(app.page.getByRole('alert')).toContainText('its disk may have no bin')
  const before = fs.readFileSync(file, 'utf8')

  fs.mkdirSync(bin)
  await app.page.getByRole('button', { name: 'Move to the bin' }).press('Enter')
  await expect(app.page.getByText('Start a campaign, or try a demo')).toBeVisible()
  await expect(app.page.getByRole('link', { name: 'Overview' })).toBeHidden()
  expect([await localData(app), checkpoints()]).toEqual([
    expect.not.stringContaining('Tuesday'),
    [],
  ])
  expect(profileFilesWith(app, 'Tuesday', 'Drafts')).toEqual([])
  await app.quit()
  expect(fs.readFileSync(path.join(bin, '0'), 'utf8')).toBe(before)
  expect([file, backups].filter(fs.existsSync)).toEqual([])
})

test('a game has one demo, which is kept apart and can be reset', async ({ app }) => {
  await app.openDemo(GAME.name)
  const [file] = app.campaignFiles()
  const lineCount = () => fs.readFileSync(file, 'utf8').split('\n').length
  const atStart = lineCount()
  await app.undo()
  for (let again = 0; again < 2; again++) {
    await app.go('Home')
    await app.openDemo(GAME.name)
    await app.page.waitForURL(/campaign/)
  }
  expect([app.campaignFiles(), lineCount()]).toEqual([[file], atStart + 1])
  await app.go('Home')
  await expect(rows(app, 'Demos')).toHaveCount(1)
  await expect(rows(app)).toHaveCount(0)
  await choose(app, /^More for/, 'Reset')
  await press(app, 'Reset')
  await app.page.waitForURL(/campaign/)
  const names = fs.readdirSync(app.demos, { recursive: true }).filter((name) => name !== 'Backups')
  expect([lineCount(), names]).toEqual([atStart, [path.basename(file)]])
})

test('a change of folder offers to move the campaigns, and says where each is', async ({ app }) => {
  const file = await withTwoActions(app, CAMPAIGN)
  fs.copyFileSync(file, path.join(app.folder, 'Stays.safehouse'))
  const stick = await app.willChoose('Stick')
  fs.mkdirSync(stick)
  await app.go('Home')
  await press(app, 'Change folder…')
  await app.page.getByRole('dialog').getByRole('checkbox').first().uncheck()
  await expectAccessible(app.page)
  await press(app, 'Move 1 campaign')
  await expect(rows(app).filter({ hasText: `In ${app.folder}` })).toHaveText([/File: Stays/])
  await CAMPAIGN.show(app)
  await CAMPAIGN.add(app)
  await expect(CAMPAIGN.added(app)).toHaveCount(3)
  expect(Object.keys(app.exported(path.join(stick, 'Tuesday.safehouse')).players)).toHaveLength(3)
  expect(fs.existsSync(file)).toBe(false)
})

test('an unplugged folder and cut settings are said', async ({ app }) => {
  await withTwoActions(app, CAMPAIGN)
  await app.quit()
  fs.renameSync(app.folder, `${app.folder} away`)
  await app.launch()
  const missing = app.page.getByRole('dialog', { name: 'Your folder is missing' })
  await expect(missing).toContainText(app.folder)
  fs.renameSync(`${app.folder} away`, app.folder)
  await missing.getByRole('button', { name: 'Try again' }).click()
  await expect(rows(app)).toContainText(['Sam'])

  await app.quit()
  fs.truncateSync(path.join(app.profile, 'settings.json'), 12)
  await app.launch()
  await expect(app.page.getByText('settings were damaged')).toBeVisible()
  await press(app, 'That is the one')
  await expect(app.page.getByText('settings were damaged')).toBeHidden()
})

import fs from 'node:fs'
import path from 'node:path'
import { expect, test, type App } from '../support/app'
import { expectAccessible } from '../support/screen'
import { CAMPAIGN, COLLECTION, press, withTwoActions } from './journals'

const contentOf = (file) => fs.readFileSync(file, 'utf8')
const linesOf = (file) => contentOf(file).trimEnd().split('\n')
const notSaved = (app: App) => app.page.getByRole('dialog', { name: 'That was not saved' })
const backupsOf = (file) => {
  const folder = path.join(path.dirname(file), 'Backups', path.basename(file))
  return fs.readdirSync(folder).map((name) => contentOf(path.join(folder, name)))
}

for (const journal of [CAMPAIGN, COLLECTION]) {
  const isCampaign = journal === CAMPAIGN
  const expectAdded = (app: App, count: number) => expect(journal.added(app)).toHaveCount(count)
  const relaunch = (app: App) => app.launch(...(isCampaign ? [journal.file(app)] : []))

  test.describe(`the ${journal.which}`, () => {
    test('shows nothing that is not synced, and can try again', async ({ app }) => {
      const file = await withTwoActions(app, journal)
      const before = contentOf(file)
      await app.electron.evaluate(() => {
        const fs = process.getBuiltinModule('fs')
        const { fsyncSync } = fs
        fs.fsyncSync = () => {
          fs.fsyncSync = fsyncSync
          throw Object.assign(new Error(), { code: 'ENOSPC' })
        }
      })
      await press(app, /^Undo/)
      await expect(notSaved(app)).toContainText('The disk is full')
      await expectAdded(app, 2)
      await expectAccessible(app.page)

      fs.chmodSync(file, 0o444)
      await press(app, 'Try again')
      await expect(notSaved(app)).toContainText('read-only')
      expect(contentOf(file)).toBe(before)
      fs.chmodSync(file, 0o644)
      await press(app, 'Try again')
      await expectAdded(app, 1)
      expect(linesOf(file)).toHaveLength(4)
    })

    test('goes on in a new place when its folder is deleted', async ({ app }) => {
      const file = await withTwoActions(app, journal)
      const before = linesOf(file)
      fs.rmSync(app.folder, { recursive: true })
      await journal.add(app)
      await expect(notSaved(app)).toContainText('not there')
      const moved = path.join(app.scratch, 'Stick', path.basename(file))
      await app.willChoose(isCampaign ? moved : path.dirname(moved))
      await press(app, 'Go on in a new place…')
      await expectAdded(app, 3)
      expect(linesOf(moved).slice(0, -1)).toEqual(before)
    })

    test('loses neither version when a sync program replaces it', async ({ app }) => {
      const file = await withTwoActions(app, journal)
      const ours = contentOf(file)
      const theirs = ours.replace(/.*\n$/, '')
      fs.writeFileSync(`${file}.part`, theirs)
      fs.renameSync(`${file}.part`, file)
      await press(app, /^Undo/)
      await expect(notSaved(app)).toContainText('has changed the file')
      await press(app, 'Open the other version')
      await expect(app.page.getByText('marked “rescued”')).toBeVisible()
      await journal.show(app)
      await expectAdded(app, 1)
      expect(contentOf(file)).toBe(theirs)
      expect(backupsOf(file)).toContain(ours)
    })

    test('offers rescued play after a restart, and as a backup of a lost file', async ({ app }) => {
      const file = await withTwoActions(app, journal)
      fs.writeFileSync(file, contentOf(file).replace(/.*\n$/, ''))
      await app.quit()
      await relaunch(app)
      const offer = app.page.getByRole('dialog', { name: /^A backup has more/ })
      await expect(offer).toContainText(/safe in this backup.*rescued/s)
      await press(app, 'Go on with this version')
      await expect(offer).toBeHidden()

      await app.quit()
      fs.rmSync(file)
      await relaunch(app)
      const fullest = app.page.getByRole('list', { name: 'Backups' }).getByRole('listitem').first()
      await expect(fullest).toContainText('rescued')
      await expectAccessible(app.page)
      await fullest.getByRole('button').click()
      await journal.show(app)
      await expectAdded(app, 2)
      expect(linesOf(file)).toHaveLength(3)
    })

    test('sets a torn line aside, and offers what precedes damage', async ({ app }) => {
      const file = await withTwoActions(app, journal)
      const whole = contentOf(file)
      await app.quit()
      fs.appendFileSync(file, '{"seq":3,"at":"20')
      await relaunch(app)
      await expect(app.page.getByText('only partly written')).toBeVisible()
      await journal.show(app)
      await expectAdded(app, 2)

      await app.quit()
      const damaged = whole.replace('"seq":2,"at":"2', '"seq":2,"at":"3')
      fs.writeFileSync(file, damaged)
      await relaunch(app)
      await expect(app.page.getByRole('dialog')).toContainText('Line 3 does not match its checksum')
      await expectAccessible(app.page)
      await press(app, 'Open a recovered copy')
      await journal.show(app)
      await journal.add(app)
      await expectAdded(app, 2)
      expect(isCampaign ? [contentOf(file)] : backupsOf(file)).toContain(damaged)
    })
  })
}

test('play with no backup is offered after a kill', async ({ app }) => {
  const file = await withTwoActions(app, CAMPAIGN)
  const theirs = contentOf(file)
  await CAMPAIGN.add(app)
  const ours = contentOf(file)
  await app.kill()
  fs.writeFileSync(file, theirs)
  await app.launch(file)
  const offer = app.page.getByRole('dialog', { name: /^A backup has more/ })
  await expect(offer).toContainText(/safe in this backup.*rescued/s)
  await press(app, 'Restore as a copy')
  await CAMPAIGN.show(app)
  await expect(CAMPAIGN.added(app)).toHaveCount(3)
  expect(app.campaignFiles().map(contentOf).sort()).toEqual([theirs, ours])
})

test('choosing the changed file as the new place does not overwrite it', async ({ app }) => {
  const file = await withTwoActions(app, CAMPAIGN)
  fs.writeFileSync(file, 'Newer')
  await CAMPAIGN.add(app)
  await app.willChoose(file)
  await press(app, 'Go on in a new place…')
  await expect(CAMPAIGN.added(app)).toHaveCount(3)
  expect(contentOf(file)).toBe('Newer')
  expect(linesOf(path.join(app.folder, 'Tuesday (2).safehouse'))).toHaveLength(4)
})

test('the Log opens a copy as of a moment that Redo cannot reach', async ({ app }) => {
  const file = await withTwoActions(app, CAMPAIGN)
  await app.undo()
  await app.undo()
  await CAMPAIGN.add(app)
  const before = contentOf(file)
  await app.go('Log')
  await app.page
    .getByRole('button', { name: /undone/ })
    .first()
    .click()
  await expectAccessible(app.page)
  await press(app, 'Open a copy as of here')
  await expect(app.page.getByRole('banner')).toContainText('Tuesday (as of')
  await CAMPAIGN.show(app)
  await expect(CAMPAIGN.added(app)).toHaveCount(2)
  expect(contentOf(file)).toBe(before)
})

test('a result makes a backup, which is restored as a copy', async ({ app }) => {
  const file = await withTwoActions(app, CAMPAIGN)
  await app.go('Overview')
  await press(app, /result/)
  for (const score of [0, 1]) await app.page.getByRole('spinbutton').nth(score).fill(`${score}`)
  await app.page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  const atResult = contentOf(file)
  await CAMPAIGN.show(app)
  await CAMPAIGN.add(app)
  await app.go('Overview')
  await press(app, 'Campaign')
  await app.page.getByRole('menuitem', { name: 'Backups…' }).click()
  await expect(app.page.getByRole('list', { name: 'Backups' })).toContainText(
    /^After Dancing in the Streets · /,
  )
  await press(app, 'Restore as a copy')
  await CAMPAIGN.show(app)
  await expect(CAMPAIGN.added(app)).toHaveCount(2)
  await expect(app.page.getByRole('banner')).toContainText('Tuesday (restored)')
  expect(contentOf(path.join(app.folder, 'Tuesday (restored).safehouse'))).toContain(atResult)
  expect(linesOf(file)).toHaveLength(5)
})

test('an unreadable collection is restored from the backup made on quitting', async ({ app }) => {
  const file = await withTwoActions(app, COLLECTION)
  await app.quit()
  fs.writeFileSync(file, '%PDF-1.4')
  await app.launch()
  await expect(app.page.getByRole('dialog')).toContainText('This file is a PDF')
  await press(app, 'Not now')
  await COLLECTION.show(app)
  await press(app, 'Restore a backup…')
  await app.page.getByRole('button', { name: 'Restore', exact: true }).first().click()
  await expect(COLLECTION.added(app)).toHaveCount(2)
  expect(backupsOf(file)).toContain('%PDF-1.4')
})

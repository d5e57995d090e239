import fs from 'node:fs'
import path from 'node:path'
import { startMatch } from '../adrenaline/arena'
import { seatAt } from '../infection/table'
import { startGame, tap, type, withTeams } from '../project-z/table'
import { expect, test, type App } from '../support/app'
import { expectDraft, profileFilesWith } from '../support/profile'

// Chromium stores text with any letter outside Latin-1 as UTF-16, so one marker has such a letter.
const MARKER = 'QUAGGA'
const SAVED = `${MARKER} is saved`
const LEFT = `${MARKER}’s draft`

/** The notes of the one match's report: saved, and then typed over and not saved. */
async function writeReportNotes(app: App) {
  const [{ id }] = Object.values(app.exported().matches)
  await app.page.evaluate((id) => (location.hash = `/campaign/chronicle/${id}`), id)
  const notes = app.page.getByRole('textbox', { name: /notes/i })
  await type(notes, SAVED)
  await app.saved()
  await notes.fill(LEFT)
}

const WRITERS = {
  async 'Project Z'(app: App) {
    await withTeams(app)
    await app.page.getByRole('button', { name: 'Edit team' }).click()
    await type(app.page.getByLabel(/^Team notes/), SAVED)
    await app.page.getByLabel('Survival card', { exact: true }).fill(LEFT)
    await app.press('Escape')
    await startGame(app)
  },

  async 'Infection Warning'(app: App) {
    const { tap, menu, dialog, makeGroup } = seatAt(app)
    await makeGroup(['Ada'])
    await tap(/^Edit/)
    await tap(/^Uncover Goals/, dialog())
    for (const noun of ['Goal', 'Secret']) {
      await tap(`Add a ${noun}`)
      await app.page.keyboard.insertText(SAVED)
    }
    await tap('Save')
    await tap('New Survivor')
    await dialog().getByLabel('Concept').fill(LEFT)
    await app.press('Escape')
    // This form is the collection's, but its draft holds the campaign's secrets.
    await menu('Group', 'Save the group to the collection')
    await dialog().getByLabel('Name').fill('Our group')
    await app.press('Escape')
    await tap('Set up a journey')
    await tap('Next: Route')
    await app.page.getByLabel('Notes, for the Infected player only').fill(SAVED)
    await tap('Set out')
    await tap('New page')
    await dialog().getByLabel('Text').fill(SAVED)
    await tap('Save')
    await tap('Edit this page')
    await dialog().getByLabel('Title').fill(LEFT)
    await app.press('Escape')
  },

  async Adrenaline(app: App) {
    const { button } = await startMatch(app)
    await button('More for Sprog').click()
    await app.page.getByRole('menuitem', { name: /^Character/ }).click()
    await button('Edit Venom').click()
    await app.page.getByLabel('Text', { exact: true }).fill(LEFT)
    await app.press('Escape', 'Escape')
  },
}

async function deleteCampaign(app: App) {
  await app.electron.evaluate(({ shell }) => {
    const fs = process.getBuiltinModule('fs')
    shell.trashItem = async (file) => fs.rmSync(file, { recursive: true })
  })
  await app.go('Home')
  await tap(app, /^More for /)
  await app.page.getByRole('menuitem', { name: 'Delete' }).click()
  await tap(app, 'Move to the bin')
  await expect(app.page.getByText('Start a campaign, or try a demo')).toBeVisible()
}

for (const [game, writePrivateText] of Object.entries(WRITERS)) {
  test(`once a campaign of ${game} is deleted, no file of the profile holds its text`, async ({
    app,
  }) => {
    await writePrivateText(app)
    await app.restart()
    await writeReportNotes(app)
    await expectDraft(app, LEFT)
    expect(fs.readFileSync(app.campaignFiles()[0], 'utf8')).toContain(SAVED)

    await deleteCampaign(app)
    expect(profileFilesWith(app, MARKER)).toEqual([])
    await app.quit()
    await app.launch()
    await app.quit()
    expect(profileFilesWith(app, MARKER)).toEqual([])
  })
}

test('drafts that an earlier release left in IndexedDB’s log are purged', async ({ app }) => {
  await app.newCampaign('Adrenaline', 'League', ['Ann'])
  await app.page.evaluate(async (text) => {
    const opening = indexedDB.open('earlier release')
    opening.onupgradeneeded = () => {
      const drafts = opening.result.createObjectStore('kept')
      drafts.put(text, 'sheet')
      drafts.delete('sheet')
    }
    await new Promise((done) => (opening.onsuccess = done))
  }, LEFT)
  await app.quit()
  fs.rmSync(path.join(app.profile, 'IndexedDB purged'))
  expect(profileFilesWith(app, MARKER)).not.toEqual([])

  await app.launch()
  await expect(app.page.getByRole('list', { name: 'Your campaigns' })).toContainText('Ann')
  await app.quit()
  expect(profileFilesWith(app, MARKER)).toEqual([])
})

import fs from 'node:fs'
import path from 'node:path'
import { spawnSync } from 'node:child_process'
import { textOf } from '@shared/journal/testing/toy'
import { pdfPages, pdfPhotos } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { clubOf } from './crowd'

test('cards name the paper on which they are true size, in the dialog and on the page', async ({
  app,
}) => {
  await openPlayed(app, clubOf([7]).journal)
  const [page] = pdfPages(await app.savePdf({ parts: ['Character cards'], paper: 'Letter' }))
  expect(page).toContain('True size only on Letter paper, at 100% · Unofficial aid · Page 1')
  await app.page.keyboard.press('ControlOrMeta+p')
  const warning = app.page.getByText('Character cards are true size only on Letter paper')
  await expect(warning).toBeVisible()
  await app.page.getByRole('checkbox', { name: 'Character cards' }).uncheck()
  await expect(warning).toBeHidden()
})

test('a print reads only the photos that are on its pages', async ({ app }) => {
  const club = clubOf([7])
  await club.photograph(app.page)
  await openPlayed(app, club.journal)
  // Main checks each photo that it reads against its name, which is a hash of the JPEG.
  await app.electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('crypto').Hash
    const { update } = prototype
    globalThis.photosRead = new Set()
    prototype.update = function (data, ...rest) {
      if (data[0] === 0xff && data[1] === 0xd8) globalThis.photosRead.add(data.toString('base64'))
      return update.call(this, data, ...rest)
    }
  })
  const readFor = async (parts) => {
    const request = { parts, paper: 'a4', blank: false, matchId: null, moment: 'now' }
    await app.page.evaluate((it) => window.safehouse.request('previewPdf', it), request)
    return app.electron.evaluate(() => globalThis.photosRead.size)
  }
  await app.go('Log')
  await app.electron.evaluate(() => globalThis.photosRead.clear())
  expect([await readFor(['scenario']), await readFor(['rosters'])]).toEqual([0, 4])

  const [file, pdf] = ['copy.safehouse', 'pack.pdf'].map((name) => path.join(app.scratch, name))
  fs.writeFileSync(file, textOf(club.journal))
  const { executablePath, args, env } = app.launchOptions
  spawnSync(executablePath, [...args, 'print', file, pdf], { env })
  expect(pdfPhotos(pdf)).toBeGreaterThanOrEqual(4)
})

test('a long print shows how far it is, and can be cancelled', async ({ app }) => {
  await openPlayed(app, clubOf(Array(40).fill(15)).journal)
  const { page } = app
  const windows = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)
  await page.keyboard.press('ControlOrMeta+p')
  const dialog = page.getByRole('dialog', { name: 'Print' })
  async function cancel() {
    await expect(dialog.getByText(/Laying out part \d of \d: /)).toBeVisible()
    await dialog.getByRole('button', { name: 'Cancel' }).click()
    await expect.poll(windows).toBe(1)
  }
  await cancel()
  await expect(dialog.getByText('The preview was cancelled.')).toBeVisible()

  const file = await app.willChoose('pack.pdf')
  await dialog.getByRole('button', { name: 'Save PDF' }).click()
  await cancel()
  await expect(dialog.getByRole('button', { name: 'Save PDF' })).toBeEnabled()
  expect(fs.existsSync(file)).toBe(false)

  await dialog.getByRole('button', { name: 'Show the pages' }).click()
  await expect.poll(windows).toBe(2)
  await page.keyboard.press('Escape')
  await expect.poll(windows).toBe(1)
})

test('a print that is cancelled while its PDF is drawn does not spoil the next', async ({
  app,
}) => {
  await openPlayed(app, clubOf([7]).journal)
  await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const prototype = Object.getPrototypeOf(webContents)
    const { printToPDF } = prototype
    prototype.printToPDF = function (options) {
      prototype.printToPDF = printToPDF
      void webContents.executeJavaScript(`safehouse.request('cancelPrint', { purpose: 'preview' })`)
      return printToPDF.call(this, options)
    }
  })
  await app.page.keyboard.press('ControlOrMeta+p')
  await app.page.getByRole('button', { name: 'Show the pages' }).click()
  await expect(app.page.getByRole('img', { name: 'Page 1', exact: true })).toBeVisible({
    timeout: 30_000,
  })
})

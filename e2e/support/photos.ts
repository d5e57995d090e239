import { expect, type Locator, type Page } from '@playwright/test'
import { commitOrThrow, type CampaignJournal } from '@shared/campaign/driver'
import { nameOf } from '../../electron/files/photos'

/** A painted miniature on a table, in a colour of its own. The top left corner is red. */
export async function picture(
  page: Page,
  hue = 0,
  { width = 1200, height = 900, type = 'jpeg' } = {},
) {
  const address = await page.evaluate(
    ({ hue, width, height, type }) => {
      const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext(
        '2d',
      )
      if (!pen) throw new Error('There is no canvas')
      const blob = (colour: string, x: number, y: number, across: number, down: number) => {
        pen.fillStyle = colour
        pen.beginPath()
        pen.ellipse(width / 2 + x * height, y * height, across * height, down * height, 0, 0, 7)
        pen.fill()
      }
      blob('#8c8470', 0, 0.5, 9, 9)
      // Grain, so that it weighs what a real photo does.
      for (let n = 1; n < 9000; n++) {
        const grey = `hsl(40 12% ${30 + ((n * 7) % 41)}%)`
        blob(grey, ((n * 0.7549) % 1) * 1.6 - 0.8, (n * 0.56984) % 1, 0.004, 0.003)
      }
      blob('#222', 0, 0.86, 0.26, 0.07)
      for (const x of [-0.06, 0.06]) blob('#345', x, 0.72, 0.05, 0.16)
      blob(`hsl(${hue} 70% 45%)`, 0, 0.47, 0.17, 0.19)
      blob('#e0ac86', 0, 0.22, 0.085, 0.1)
      pen.fillStyle = 'red'
      pen.fillRect(0, 0, width / 8, height / 8)
      return pen.canvas.toDataURL(`image/${type}`)
    },
    { hue, width, height, type },
  )
  const buffer = Buffer.from(address.replace(/.*,/, ''), 'base64')
  return { name: `figure.${type}`, mimeType: `image/${type}`, buffer }
}

export const photoDialog = (page: Page) => page.getByRole('dialog', { name: /^Photo of / })

export const choosePicture = (page: Page, file: Parameters<Locator['setInputFiles']>[0]) =>
  photoDialog(page).locator('[type=file]:not([capture])').setInputFiles(file)

export async function usePhoto(page: Page) {
  await photoDialog(page).getByRole('button', { name: 'Use this photo' }).click()
  await expect(photoDialog(page)).toBeHidden()
}

/** By a photo's button, on the laptop or a phone. */
export async function givePhoto(button: Locator, hue = 0) {
  const page = button.page()
  await button.click()
  await choosePicture(page, await picture(page, hue))
  await usePhoto(page)
}

/** This many photos are there, and each has really loaded. */
export const expectPhotos = (within: Page | Locator, count: number) =>
  expect
    .poll(() =>
      within
        .locator('img.photo')
        .evaluateAll((all) => all.map((one) => (one as HTMLImageElement).naturalWidth > 0)),
    )
    .toEqual(Array(count).fill(true))

/** Puts a picture into a campaign that is still in memory, and gives its name. */
export async function storePhoto(
  journal: CampaignJournal,
  page: Page,
  hue: number,
  size = { width: 256, height: 256 },
) {
  const { buffer } = await picture(page, hue, size)
  const photo = { name: nameOf(buffer), jpeg: buffer.toString('base64') }
  commitOrThrow(journal, journal.preparePhoto(photo, new Date().toISOString()))
  return photo.name
}

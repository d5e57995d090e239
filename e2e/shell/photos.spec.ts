import fs from 'node:fs'
import path from 'node:path'
import { GAMES } from '@shared/games/list'
import { pdfPages, pdfPhotos } from '../support/pdf'
import { expect, test } from '../support/phone'
import {
  choosePicture,
  expectPhotos,
  givePhoto,
  photoDialog,
  picture,
  usePhoto,
} from '../support/photos'
import { expectAccessible } from '../support/screen'
import { saveResult, trail, typeScores } from './overview'

const [GAME] = GAMES
const PLACE = '51.5007N 0.1246W'

const buttonOf = (page, whose) => page.getByRole('button', { name: `Photo of ${whose}` })

async function showPlayers(app) {
  await app.page.getByRole('radio', { name: 'Players' }).check()
  return app.page.getByRole('list', { name: 'Players' })
}

/** As a phone held upright saves it: lying on its side, with the turn and the place in its EXIF. */
function fromCamera(file) {
  const turnRight = '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000'
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0'),
    Buffer.from(turnRight, 'hex'),
    Buffer.from(PLACE),
  ])
  const marker = Buffer.from([0xff, 0xe1, 0, exif.length + 2])
  const { buffer } = file
  return {
    ...file,
    buffer: Buffer.concat([buffer.subarray(0, 2), marker, exif, buffer.subarray(2)]),
  }
}

const storedJpegs = (app) =>
  fs
    .readFileSync(app.campaignFiles()[0], 'utf8')
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).photo?.jpeg ?? [])
    .map((jpeg) => Buffer.from(jpeg, 'base64'))

const redCorners = (page) =>
  photoDialog(page)
    .locator('canvas')
    .evaluate((canvas) => {
      const corners = { 'top left': [4, 4], 'top right': [507, 4], 'bottom right': [507, 507] }
      return Object.keys(corners).filter((name) => {
        const [red, green] = canvas.getContext('2d').getImageData(...corners[name], 1, 1).data
        return red > 240 && green < 20
      })
    })

const carrying = (page, { name, mimeType, buffer }) =>
  page.evaluateHandle(
    ([name, type, bytes]) => {
      const carried = new DataTransfer()
      carried.items.add(new File([new Uint8Array(bytes)], name, { type }))
      return carried
    },
    [name, mimeType, [...buffer]],
  )

test('a camera’s picture is turned upright, cropped, and kept without its place', async ({
  app,
}) => {
  await app.newCampaign(GAME.name, 'Faces', ['Ann', 'Bo'])
  const { page } = app
  const players = await showPlayers(app)
  await buttonOf(page, 'Ann').click()
  await choosePicture(page, fromCamera(await picture(page, 0, { width: 900 })))
  await expect.poll(() => redCorners(page)).toEqual(['top right'])
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Turn it' }).click()
  await expect.poll(() => redCorners(page)).toEqual(['bottom right'])
  await page.getByRole('slider', { name: 'Zoom' }).fill('2')
  await expect.poll(() => redCorners(page)).toEqual([])
  const { x, y, width, height } = await photoDialog(page).locator('canvas').boundingBox()
  await page.mouse.move(x + width * 0.9, y + height * 0.9)
  await page.mouse.down()
  await page.mouse.move(x + width * 0.1, y + height * 0.1)
  await page.mouse.up()
  await expect.poll(() => redCorners(page)).toEqual(['bottom right'])
  await usePhoto(page)
  await expectPhotos(players, 1)
  expect(storedJpegs(app).map((jpeg) => jpeg.includes(PLACE) || jpeg.includes('Exif'))).toEqual([
    false,
  ])

  await buttonOf(page, 'Ann').click()
  await page.getByRole('button', { name: 'Remove the photo' }).click()
  await expectPhotos(page, 0)
  await app.undo()
  await expectPhotos(players, 1)
  await app.restart({ kill: true })
  await expectPhotos(await showPlayers(app), 1)
})

test('a picture can be dropped or pasted, and a bad one is refused with its cause', async ({
  app,
}) => {
  await app.newCampaign(GAME.name, 'Faces', ['Ann', 'Bo'])
  const { page } = app
  const players = await showPlayers(app)
  const png = await picture(page, 90, { width: 120, height: 90, type: 'png' })
  await buttonOf(page, 'Ann').dispatchEvent('drop', { dataTransfer: await carrying(page, png) })
  await usePhoto(page)

  await buttonOf(page, 'Bo').click()
  const vast = Buffer.from(png.buffer)
  vast.writeUInt32BE(30_000, 16)
  vast.writeUInt32BE(30_000, 20)
  const refused = {
    'is empty': Buffer.alloc(0),
    'is not a JPEG, PNG, WebP, GIF or AVIF picture': Buffer.from('<svg onload="alert(1)"/>'),
    'has 900 megapixels, and the limit is 120': vast,
    'is damaged, or was only partly copied': png.buffer.subarray(0, 40),
    'is 51 MB, and the limit is 50 MB': Buffer.alloc(50_000_001),
  }
  for (const [cause, buffer] of Object.entries(refused)) {
    const file = path.join(app.scratch, 'me &amp; you.png')
    fs.writeFileSync(file, buffer)
    await choosePicture(page, file)
    await expect(photoDialog(page).getByRole('alert')).toHaveText(`“me &amp; you.png” ${cause}.`)
  }

  const copied = await picture(page, 200)
  await app.electron.evaluate(({ clipboard, nativeImage }, base64) => {
    clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(base64, 'base64')))
  }, copied.buffer.toString('base64'))
  await page.keyboard.press('ControlOrMeta+v')
  await usePhoto(page)
  await expectPhotos(players, 2)
  expect(storedJpegs(app)).toHaveLength(2)
})

test('photos from a phone and of the table are in the booklet, unless left out', async ({
  app,
  table,
}) => {
  await app.newCampaign(GAME.name, 'Faces', ['Ann', 'Bo'])
  const { page } = app
  const [ann] = await table.seat('Ann')
  await ann.button('Your photo').click()
  await expect(ann.button('Take a photo')).toBeVisible()
  await choosePicture(ann.page, await picture(ann.page, 200))
  await ann.button('Use this photo').waitFor()
  await ann.looksRight('cropping')
  await usePhoto(ann.page)
  await expectPhotos(ann.page, 1)
  await expectPhotos(await showPlayers(app), 1)

  await page.getByRole('button', { name: 'Enter a result' }).click()
  await typeScores(app, GAME, { Ann: 1, Bo: 7 })
  await saveResult(app)
  await trail(page).getByRole('link').click()
  await givePhoto(buttonOf(page, 'the table'))
  await expect(page.getByRole('img', { name: 'The table' })).toBeVisible()
  const { players, matches } = app.exported()
  const hasPhoto = (all) => Object.values(all).map((one) => 'photo' in one)
  expect([hasPhoto(players), hasPhoto(matches)]).toEqual([[true, false], [true]])

  const parts = ['Campaign booklet']
  expect(pdfPhotos(await app.savePdf({ parts }))).toBe(2)
  expect(pdfPhotos(await app.savePdf({ parts, photos: false }))).toBe(0)
})

test('the display shows the last table, and the poster its champion', async ({ app }) => {
  await app.newCampaign(GAME.name, 'Faces', ['Ann', 'Bo'])
  const { page } = app
  await showPlayers(app)
  await givePhoto(buttonOf(page, 'Ann'), 100)
  await givePhoto(buttonOf(page, 'Bo'), 200)
  await page.getByRole('button', { name: 'Enter a result' }).click()
  await typeScores(app, GAME, { Ann: 1, Bo: 7 })
  await saveResult(app)
  await trail(page).getByRole('link').click()
  await givePhoto(buttonOf(page, 'the table'))
  await expect(page.getByRole('img', { name: 'The table' })).toBeInViewport()
  const display = await app.openDisplay()
  await expectPhotos(display, 3)

  await app.go('Overview')
  await page.getByRole('button', { name: 'Campaign', exact: true }).click()
  await page.getByRole('menuitem', { name: 'End it here' }).click()
  await page.getByRole('button', { name: 'End it', exact: true }).click()
  const { photo } = Object.values(app.exported().players).find(({ name }) => name === 'Bo')
  const face = page.getByRole('main').locator('figure img')
  await expect(face).toHaveAttribute('src', `/photos/${photo}`)
  const paper = await app.savePdf({ parts: ['Poster'] })
  expect([pdfPages(paper).length, pdfPhotos(paper)]).toEqual([1, 1])
})

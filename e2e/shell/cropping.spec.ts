import { GAMES } from '@shared/games/list'
import { expect, test } from '../support/phone'
import { choosePicture, photoDialog, picture } from '../support/photos'

/** What the cropper shows at each of these points, as shares of its width and height. */
const coloursAt = (page, points) =>
  photoDialog(page)
    .locator('canvas')
    .evaluate(
      (canvas, points) =>
        points.map(([x, y]) => {
          const [red, green] = canvas.getContext('2d').getImageData(x * 512, y * 512, 1, 1).data
          return red < 230 ? 'figure' : green < 40 ? 'red' : 'white'
        }),
      points,
    )

/** The same WebP with an EXIF orientation. A canvas writes the extended form, for its colour profile. */
function withOrientation(file, orientation) {
  const exif = `1a000000 4d4d002a00000008 0001 0112000300000001 000${orientation}0000 00000000`
  const chunk = Buffer.concat([Buffer.from('EXIF'), Buffer.from(exif.replaceAll(' ', ''), 'hex')])
  const buffer = Buffer.concat([file.buffer, chunk])
  expect(buffer.toString('latin1', 12, 16)).toBe('VP8X')
  buffer[20] |= 0x08
  buffer.writeUInt32LE(buffer.length - 8, 4)
  return { ...file, buffer }
}

test('a whole tall figure fits, and a WebP is turned upright', async ({ app }) => {
  await app.newCampaign(GAMES[0].name, 'Faces', ['Ann'])
  const { page } = app
  await page.getByRole('radio', { name: 'Players' }).check()
  await page.getByRole('button', { name: 'Photo of Ann' }).click()
  await choosePicture(page, await picture(page, 200, { width: 180, height: 360, type: 'png' }))
  await page.getByRole('slider', { name: 'Zoom' }).press('Home')
  const margin = [0.1, 0.5]
  const topLeft = [0.27, 0.01]
  const bottomRight = [0.73, 0.99]
  await expect
    .poll(() => coloursAt(page, [margin, topLeft, bottomRight]))
    .toEqual(['white', 'red', 'figure'])

  // The picture's top left corner is red, and each orientation takes it to its own corner.
  const webp = await picture(page, 200, { width: 200, height: 200, type: 'webp' })
  const near = 0.03
  const far = 0.97
  const corners = {
    2: [far, near],
    3: [far, far],
    4: [near, far],
    5: [near, near],
    6: [far, near],
    7: [far, far],
    8: [near, far],
  }
  for (const [orientation, corner] of Object.entries(corners)) {
    await choosePicture(page, withOrientation(webp, orientation))
    await expect.poll(() => coloursAt(page, [corner])).toEqual(['red'])
  }
})

test('a pinch zooms a phone’s cropper in and out', async ({ app, table }) => {
  await app.newCampaign(GAMES[0].name, 'Faces', ['Ann'])
  const [ann] = await table.seat('Ann')
  await ann.button('Your photo').click()
  await choosePicture(ann.page, await picture(ann.page, 200, { width: 300, height: 300 }))
  const slider = ann.page.getByRole('slider', { name: 'Zoom' })
  await slider.waitFor()
  const { x, y, width, height } = await photoDialog(ann.page).locator('canvas').boundingBox()
  const screen = await ann.page.context().newCDPSession(ann.page)
  const touch = (type, apart) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [-1, 1].map((side, id) => ({
        id,
        x: x + width / 2 + side * apart,
        y: y + height / 2,
      })),
    })
  const zoom = () => slider.evaluate((input) => input.valueAsNumber)
  await touch('touchStart', 25)
  await touch('touchMove', 75)
  await expect.poll(zoom).toBeCloseTo(3, 1)
  await touch('touchMove', 50)
  await expect.poll(zoom).toBeCloseTo(2, 1)
})

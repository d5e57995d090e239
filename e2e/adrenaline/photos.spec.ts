import { pdfPhotos } from '../support/pdf'
import { expect, test } from '../support/phone'
import { expectPhotos, givePhoto } from '../support/photos'
import { expectAccessible, expectNoScrolling } from '../support/screen'
import { PLAYERS, startMatch, step } from './arena'

const photoOf = (app, whose: string) => app.page.getByRole('button', { name: `Photo of ${whose}` })

test('photos given mid-match show on the boards, the display, phones and sheets', async ({
  app,
  table,
}) => {
  const game = await startMatch(app, { players: 6 })
  await game.option('Track ammo and weapons')
  await app.go('Line-up')
  await givePhoto(photoOf(app, 'Violet'), 280)
  await givePhoto(photoOf(app, 'Sprog'), 120)
  await expectAccessible(app.page)
  await app.go('Play')
  const onViolet = game.board('Violet').locator('img')
  const figure = await onViolet.getAttribute('src')

  const display = await app.openDisplay()
  const [ann] = await table.seat('Ann')
  await givePhoto(ann.button('Your photo'), 20)
  await expect(onViolet).not.toHaveAttribute('src', figure)
  await expectPhotos(app.page.getByRole('main'), 2)
  await expectNoScrolling(app.page)
  await expectAccessible(app.page)
  // Ann's is beside the heading too, as it is her turn.
  await expectPhotos(display, 3)
  await expectPhotos(ann.page.locator('.face'), 2)
  await ann.looksRight('adrenaline-photos')
  await ann.tap('Damage by hand')
  // With a photo or without, and however long the name, every target is as tall as the rest.
  const targets = ann.page.getByRole('group', { name: 'Targets' }).getByRole('button')
  const heights = await targets.evaluateAll((all) => all.map((one) => one.clientHeight))
  expect(heights).toEqual(Array(5).fill(heights[0]))
  await ann.looksRight('adrenaline-photo-targets')

  const parts = ['Character sheets']
  expect(pdfPhotos(await app.savePdf({ parts }))).toBe(3)
  expect(pdfPhotos(await app.savePdf({ parts, blank: true }))).toBe(0)
  expect(pdfPhotos(await app.savePdf({ parts, photos: false }))).toBe(0)
})

test('a player’s photo shows at their seat, and on the card that they pick', async ({ app }) => {
  const main = app.page.getByRole('main')
  await app.newCampaign('Adrenaline', 'League', PLAYERS)
  await app.page.getByRole('radio', { name: 'Players' }).check()
  await givePhoto(photoOf(app, 'Ann'))
  await app.go('Play')
  await expectPhotos(main.getByRole('list', { name: 'Seating' }), 1)
  await step(app, 'Characters')
  const display = await app.openDisplay()
  await main.getByRole('button', { name: 'Pick Dozer' }).click()
  await expectPhotos(main.getByRole('group', { name: 'Dozer' }), 1)
  await expectPhotos(display, 1)
  await step(app, 'Table')
  await expectPhotos(main.getByRole('list', { name: 'Starting gear' }), 1)
})

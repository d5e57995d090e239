import { pdfPhotos } from '../support/pdf'
import { expect, test } from '../support/phone'
import { expectPhotos, givePhoto } from '../support/photos'
import { GAME, seatAt } from './table'

test('a photo from the builder, the tracker or a phone shows everywhere, and Undo takes it back', async ({
  app,
  table,
}) => {
  test.slow()
  const { tap, card, dialog, makeGroup, accessible } = seatAt(app)
  const main = app.page.getByRole('main')
  await makeGroup(['Ada', 'Bo', 'Cy'])
  await givePhoto(main.getByRole('button', { name: 'Photo of Ada' }))
  await expectPhotos(main, 1)
  await accessible()
  await tap('Set up a journey')
  await tap('Set out')

  await card('Bo').click()
  await givePhoto(dialog().getByRole('button', { name: 'Photo', exact: true }), 120)
  await tap('Done')
  await expectPhotos(card('Bo'), 1)

  const [cy] = await table.seat('Cy’s player')
  const drawnCy = () =>
    card('Cy')
      .locator('.drawn-portrait')
      .evaluate((svg) => svg.outerHTML)
  const firstDrawn = await drawnCy()
  await cy.button('Photo of Cy').click()
  await cy.button('Draw another').click()
  await expect.poll(drawnCy).not.toBe(firstDrawn)
  await cy.button('Close').click()
  await givePhoto(cy.button('Photo of Cy'), 240)
  await expectPhotos(cy.page.locator('.survivor'), 3)
  await cy.looksRight('infection-photos')
  await expectPhotos(main, 3)
  await expectPhotos(await app.openDisplay(), 3)

  const parts = ['Group sheet', 'Character sheets']
  expect(pdfPhotos(await app.savePdf({ parts }))).toBe(6)
  expect(pdfPhotos(await app.savePdf({ parts, photos: false }))).toBe(0)

  await app.go('Survivors')
  await app.undo()
  await expectPhotos(main, 2)
  await expectPhotos(cy.page.locator('.survivor'), 2)
})

test('a photo goes through the collection into another campaign’s own file', async ({ app }) => {
  const { tap, menu, dialog, makeGroup } = seatAt(app)
  await makeGroup(['Ada'])
  await givePhoto(app.page.getByRole('button', { name: 'Photo of Ada' }))
  await menu('Group', 'Save the group')
  await tap('Save', dialog())
  await app.go('Home')
  await app.newCampaign(GAME, 'Friday', ['Fay'])
  await app.go('Survivors')
  await menu('Group', /^Add Tuesday/)
  await expectPhotos(app.page.getByRole('main'), 1)
  // Paper is given only the photos that the campaign's file holds.
  expect(pdfPhotos(await app.savePdf({ parts: ['Group sheet'] }))).toBe(1)
})

import { pdfPhotos, pdfText } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { expectPhotos, givePhoto } from '../support/photos'
import { clubOf } from './crowd'
import {
  GANG,
  pick,
  saveFromDialog,
  slay,
  startGame,
  SURVIVORS,
  tap,
  tile,
  withTeams,
  miniature,
  renameTeam,
} from './table'

test('photos from the builder and a phone show in the game that is on, and go with a saved team', async ({
  app,
  table,
}) => {
  await withTeams(app)
  await startGame(app)
  const [ann] = await table.seat('Ann')
  await ann.tap(/^#2 /)
  await givePhoto(ann.button('Its photo'), 200)
  await expectPhotos(tile(app, SURVIVORS, 2), 1)
  await ann.looksRight('project-z-photo')
  await expectPhotos(await app.openDisplay(), 1)
  await slay(app, GANG, 2, SURVIVORS)
  await expectPhotos(app.page.getByRole('button', { name: /^Credit #2 / }), 1)

  await app.go('Teams')
  await tap(app, new RegExp(`^${GANG}`))
  await tap(app, /^Edit #1 /)
  await givePhoto(app.page.getByRole('button', { name: /^Photo of #1 / }))
  await tap(app, 'Done')
  await expectPhotos(app.page, 1)
  await app.undo()
  await expectPhotos(app.page, 0)
  await app.redo()
  await renameTeam(app, 'Painted')
  await pick(app, 'Team actions', 'Save to the collection')

  await app.go('Home')
  await app.newCampaign('Project Z', 'Fridays', ['Cy', 'Dee'])
  await app.go('Teams')
  await pick(app, 'Ready-made team', 'Painted')
  await expectPhotos(miniature(app, 1), 1)
})

test('one team prints alone, with its photos or without', async ({ app }) => {
  const club = clubOf([10, 7])
  await club.photograph(app.page)
  await openPlayed(app, club.journal)
  await app.go('Teams')
  await tap(app, /^Gang of 7/)
  await pick(app, 'Team actions', 'Print its roster and cards')
  const dialog = app.page.getByRole('dialog', { name: 'Print' })
  const file = await saveFromDialog(app, 'with.pdf')
  expect(pdfText(file)).toContain('Gang of 7')
  expect(pdfText(file)).not.toMatch(/Worshipful|Wilhelmina/)
  // Six have a photo, on the roster and again on a card.
  expect(pdfPhotos(file)).toBe(12)
  await dialog.getByRole('checkbox', { name: 'Photos' }).uncheck()
  expect(pdfPhotos(await saveFromDialog(app, 'without.pdf'))).toBe(0)
})

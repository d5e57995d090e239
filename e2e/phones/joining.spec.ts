import { GAMES } from '../../shared/games/list'
import { expect, scan, test } from '../support/phone'
import { expectAccessible } from '../support/screen'

const [GAME] = GAMES

test('a phone is refused, let in, removed, and back by itself after a restart', async ({
  app,
  table,
}) => {
  await app.newCampaign(GAME.name, 'Tuesday <b>night</b>', ['Ann', '<i>Bo</i>'])
  const display = await app.openDisplay()
  await table.letPhonesJoin()
  expect(table.url).toMatch(/^http:\/\/safehouse\.test:\d+$/)
  expect(await scan(display)).toBe(table.url)

  const phone = await table.newPhone()
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false)
  await phone.says('Tuesday <b>night</b>')
  await phone.looksRight('door')
  await phone.tap('<i>Bo</i>')
  await expect(phone.page.getByText('Waiting for the laptop to let <i>Bo</i> in')).toBeVisible()
  await phone.looksRight('waiting')
  await expectAccessible(app.page)
  await app.page.getByRole('button', { name: 'Refuse <i>Bo</i>' }).click()
  await expect(phone.page.getByRole('alert')).toContainText('no place for this phone')

  // A latecomer is let in from any screen.
  await table.hidePanel()
  await phone.tap('Ann')
  await app.page.getByRole('button', { name: 'Let in Ann' }).click()
  await expect(phone.page.getByText('You have no team yet')).toBeVisible()
  await expect(app.page.getByRole('button', { name: 'Phones: 1 connected' })).toBeVisible()

  await app.kill()
  await expect(phone.link()).toContainText('Not connected')
  await phone.looksRight('cut-off')
  await app.launch(app.campaignFiles()[0])
  await expect(phone.link()).toHaveText('Connected')
  await expect(app.page.getByRole('button', { name: 'Phones: 1 connected' })).toBeVisible()

  const second = await table.newPhone()
  await second.tap('Ann')
  await expect(app.page.getByText('has a phone already')).toBeVisible()
  await second.tap('Choose again')
  await table.showPanel()
  await app.page.getByRole('button', { name: 'Remove Ann' }).click()
  await expect(phone.button('Just watch')).toBeVisible()

  await table.hidePanel()
  await app.go('Home')
  await app.newCampaign(GAME.name, 'Another')
  await expect(phone.link()).toContainText('Not connected')
  await expect(app.page.getByRole('button', { name: 'Phones', exact: true })).toBeVisible()
})

for (const game of GAMES) {
  test(`a watcher of ${game.name} sees what the table display shows`, async ({ app, table }) => {
    await app.openDemo(game.name)
    const display = await app.openDisplay()
    const [watcher] = await table.seat('Just watch')
    await watcher.page.setViewportSize({ width: 640, height: 360 })
    const textOn = (page) => page.getByRole('main').textContent()
    await expect(display.getByRole('img', { name: 'QR code' })).toBeHidden()
    const before = await textOn(display)
    await expect.poll(() => textOn(watcher.page)).toBe(before)
    await watcher.looksRight(`watching-${game.id}`)
    while ((await textOn(display)) === before) await app.undo()
    await expect
      .poll(async () => (await textOn(watcher.page)) === (await textOn(display)))
      .toBe(true)
  })
}

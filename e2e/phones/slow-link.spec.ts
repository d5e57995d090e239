import { arena } from '../../shared/games/adrenaline/testing/arena'
import { fightOf, gang, survivors } from '../../shared/games/project-z/testing/fights'
import { expect, openPlayed, test } from '../support/phone'

/** Holds back a phone's taps, as a link that has died without a sign does, until `release`. */
async function holdTaps({ page }) {
  let resolve
  const promise = new Promise((done) => (resolve = done))
  await page.route('**/api/tap', (route) => promise.then(() => route.continue()).catch(() => {}))
  return { release: resolve }
}

async function seatedAtAFight(app, table) {
  const fight = fightOf([survivors({ miniatures: 8 }), gang({ miniatures: 3 })])
  fight.run({ type: 'rename-player', id: fight.state().sides[0].playerId, name: 'Ann' })
  await openPlayed(app, fight.journal)
  const [ann] = await table.seat('Ann')
  const health = (number) =>
    Object.values(app.exported().matches)[0].state.fighters[number - 1].health
  return { ann, health }
}

test('on a slow link, a second tap either counts or plainly cannot be made', async ({
  app,
  table,
}) => {
  const { ann, health } = await seatedAtAFight(app, table)
  await ann.page.clock.install()
  await ann.page.clock.pauseAt(Date.now() + 1000)
  const link = await holdTaps(ann)
  for (const name of [/^#7 /, 'Slain by zombies', /^#8 /, 'Slain by zombies']) {
    await ann.page.clock.runFor(50)
    await ann.button(name).press('Enter')
  }
  await expect(ann.lastTap()).toHaveText('Sending… #7: Slain by zombies, then #8: Slain by zombies')
  await ann.page.clock.resume()
  await expect(ann.page.locator('main > [inert]')).toBeVisible()
  await expect(ann.button('Cancel')).toBeVisible()
  await ann.looksRight('sending')
  link.release()
  await expect(ann.lastTap()).toContainText(/^Saved .*#8/)
  expect([health(7), health(8)]).toEqual(['slain', 'slain'])

  await ann.tap(/^Undo: .*#8/)
  await expect(ann.lastTap()).toContainText(/^Undone .*#8/)
  await expect(ann.page.getByText(/Undo takes back: .*#7/)).toBeVisible()
  await ann.looksRight('undone')
})

test('a tap can be cancelled, and the phone says when the laptop undoes one', async ({
  app,
  table,
}) => {
  const { ann, health } = await seatedAtAFight(app, table)
  await ann.page.route('**/api/tap', (route) => route.abort())
  await ann.tap(/^#1 /)
  await ann.button('Shocked').click()
  await ann.button('Cancel').click()
  await expect(ann.lastTap()).toHaveText('Cancelling… #1: Shocked')
  await ann.page.unroute('**/api/tap')
  await expect(ann.lastTap()).toContainText('Not saved: #1: Shocked.')
  expect(health(1)).toBe('operative')

  await ann.page.clock.install()
  await ann.tap('Shocked')
  await expect(ann.lastTap()).toContainText('Saved')
  await app.page.getByRole('button', { name: /^Undo/ }).click()
  await expect(ann.lastTap()).toContainText(/^Undone .*#1/)
  await ann.page.clock.fastForward(31_000)
  await expect(ann.lastTap()).toBeHidden()
})

test('a tap that the laptop has entered meanwhile is not counted twice', async ({ app, table }) => {
  const match = arena()
  await openPlayed(app, match.journal)
  const [phone] = await table.seat(match.campaign().players[0].name)
  const link = await holdTaps(phone)
  await phone.button('End turn').click()
  await expect(phone.lastTap()).toHaveText('Sending… End turn')
  await app.page.getByRole('button', { name: /^End turn/ }).click()
  await expect(phone.button('End turn')).toBeHidden()
  link.release()
  await expect(phone.lastTap()).toHaveText('Not saved: End turn. Play has moved on.')
  await phone.looksRight('moved-on')
  expect(Object.values(app.exported().matches)[0].state.table.turn).toBe(1)
})

test('two phones that ask to be one player are told apart by a number', async ({ app, table }) => {
  const match = arena()
  await openPlayed(app, match.journal)
  await table.letPhonesJoin()
  const phones = [await table.newPhone(), await table.newPhone()]
  for (const phone of phones) await phone.tap(match.campaign().players[0].name)
  const code = await phones[1].page.getByText(/^\d{3}$/).innerText()
  await phones[1].looksRight('code')
  const row = table.panel().getByRole('listitem').filter({ hasText: code })
  await row.getByRole('button', { name: /^Let in/ }).click()
  await expect(phones[1].button('Leave the table')).toBeVisible()
  await expect(phones[0].button('Choose again')).toBeVisible()
})

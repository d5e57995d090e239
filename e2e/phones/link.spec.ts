import { startMatch } from '../adrenaline/arena'
import { expect, test } from '../support/phone'

test('a phone is told when the laptop opens another campaign', async ({ app, table }) => {
  await startMatch(app, { players: 3 })
  const [ann] = await table.seat('Ann')
  await app.go('Home')
  await app.newCampaign('Project Z', 'Another')
  await ann.says('Phones are off')
  await expect(ann.page.getByText('The laptop has left this campaign')).toBeVisible()
})

test('a hidden tab lets go of its stream, and Leave works with no link', async ({ app, table }) => {
  await startMatch(app, { players: 3 })
  const [ann] = await table.seat('Ann')
  const connected = (count) => app.page.getByRole('button', { name: `Phones: ${count} connected` })
  const setHidden = (value) =>
    ann.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  await expect(connected(1)).toBeVisible()
  await setHidden(true)
  await expect(connected(0)).toBeVisible()

  await ann.tap('Leave the table')
  await ann.says('You have left the table')
  await setHidden(false)
  await expect(ann.page.getByText('Who are you?')).toBeVisible()
  await table.showPanel()
  await expect(table.panel().getByRole('listitem')).toHaveCount(0)
  await expect(table.panel()).toContainText(/not encrypted.*hotspot keeps it among friends/s)
})

test('a browser that is too old is told so', async ({ app, table }) => {
  await app.newCampaign('Adrenaline', 'League')
  await table.letPhonesJoin()
  const { page } = await table.newPhone()
  await page.addInitScript(() => delete Array.prototype.toSorted)
  await page.reload()
  await expect(page.getByText('this browser is too old')).toBeVisible()
})

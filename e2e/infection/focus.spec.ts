import { expect, test } from '../support/app'
import { seatAt } from './table'

test('a click leaves no focus that takes Enter or draws a ring, and Tab does', async ({ app }) => {
  const { tap, dialog, makeGroup } = seatAt(app)
  const { page } = app
  const main = page.getByRole('main')
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Set out')

  await page.getByRole('button', { name: 'Phones' }).click()
  await tap('Close', dialog())
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await app.press('Enter')
  await expect(dialog()).toHaveAccessibleName('Fight now')
  await app.press('Escape')

  await page.getByRole('heading', { level: 1 }).click()
  await app.press('n')
  await expect(main).toBeFocused()
  await expect(main).toHaveCSS('outline-style', 'none')
  await page.getByRole('button', { name: 'Keys', exact: true }).focus()
  await app.press('Tab')
  await expect(main).toHaveCSS('outline-style', 'solid')
})

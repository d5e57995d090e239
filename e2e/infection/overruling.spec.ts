import { expect, test } from '../support/app'
import { seatAt } from './table'

test('“Do it anyway” closes the dialog that was refused, and drops its draft', async ({ app }) => {
  const { tap, menu, sees, card, dialog, makeGroup } = seatAt(app)
  async function overrule() {
    await tap('Do it anyway', app.page.locator('body'))
    await expect(app.page.getByRole('dialog')).toHaveCount(0)
  }
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Set out')

  await tap('Fight now')
  await dialog().getByRole('spinbutton').fill('9')
  await tap('Start the Fight')
  await overrule()
  await sees('Test for Advantage')

  await menu('More', 'Bring someone in')
  await dialog().getByLabel('Name').fill('Latecomer')
  await tap('Save')
  await overrule()
  await expect(card('Latecomer')).toBeVisible()
  await menu('More', 'Bring someone in')
  await expect(dialog().getByLabel('Name')).not.toHaveValue('Latecomer')
})

import fs from 'node:fs'
import { expect, test } from '../support/app'
import { expectAccessible } from '../support/screen'

test('the table is ranked another way, shown by night, copied and saved', async ({ app }) => {
  const { page } = app
  const share = async (name) => {
    await page.getByRole('button', { name: 'Share', exact: true }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  await app.openDemo('Adrenaline')
  await app.go('Overview')
  await page.getByLabel('Rank by', { exact: true }).selectOption({ label: 'Average points' })
  await expect(page.getByRole('columnheader', { name: 'Average' })).toBeVisible()
  await share('Copy as text')
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/by average\n1\. \w+: [\d.]+ \(2 played\)/)

  await page.getByRole('radio', { name: 'Players' }).check()
  await page.getByPlaceholder('A new player’s name').fill('=1+1')
  await page.keyboard.press('Enter')
  await page.getByRole('radio', { name: 'By night' }).check()
  await expect(page.getByRole('table', { name: 'Points by night' })).toContainText('=1+1')
  await share('Copy as text')
  await expect.poll(app.clipboard).toMatch(/^Points by night\n\w+ · Average: .* · Night \d/)
  await expectAccessible(page)
  const file = await app.willChoose('table.csv')
  await share('Save as CSV')
  await page.getByText('Saved table.csv').waitFor()
  expect(fs.readFileSync(file, 'utf8')).toMatch(/^\uFEFFPlayer,Average,.*\n'=1\+1,/s)
})

import fs from 'node:fs'
import { expect, test } from '../support/app'
import { expectAccessible } from '../support/screen'

const PASTE = 'Date\tann\tJonathon\tCy\n04/03/2025\t7\t3\n11/03/2025\t5\t\t2\n'

test('last year’s results are pasted in, undone, saved, and not imported twice', async ({
  app,
}) => {
  const { page } = app
  const choose = async (menu, name) => {
    await page.getByRole('button', { name: menu, exact: true }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  const dialog = page.getByRole('dialog', { name: 'Import results' })
  const standings = page.getByRole('table', { name: 'Standings' })
  await app.newCampaign('Project Z', 'Club', ['Ann', 'Jonathan'])
  await app.go('Overview')
  await choose('Campaign', 'Import results')
  await app.paste(dialog.getByLabel('Or paste cells'), PASTE)
  await expect(dialog.getByRole('button', { name: 'Answer to go on' })).toBeDisabled()
  await dialog.getByRole('radio', { name: '4 March 2025' }).check()
  await expect(dialog.getByRole('radio', { name: 'One person' })).toBeChecked()
  await expect(dialog.getByRole('status').first()).toHaveText('This adds 2 games and 1 new player.')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import 2 games' }).click()
  await expect(standings.getByRole('row', { name: /^1 Ann 2 2 0 12/ })).toBeVisible()

  await app.undo()
  await expect(standings).not.toContainText('Cy')
  await app.redo()

  const file = await app.willChoose('results.csv')
  await choose('Share', 'Save every result')
  await page.getByText('Saved results.csv').waitFor()
  expect(fs.readFileSync(file, 'utf8')).toContain(
    '\r\n1,2025-03-04,1,Game 1,Jonathan,,3,2,Lost\r\n',
  )

  await choose('Campaign', 'Import results')
  await dialog.locator('input[type=file]').setInputFiles(file)
  await expect(dialog.getByRole('status').first()).toHaveText(
    'This adds nothing. 2 games are here already.',
  )
  await expect(dialog.getByRole('button', { name: 'Nothing to import' })).toBeDisabled()
})

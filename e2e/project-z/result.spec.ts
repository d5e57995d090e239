import { choose, saveResult, trail } from '../shell/overview'
import { cli, expect, test } from '../support/app'
import { expectAccessible } from '../support/screen'
import { GANG, pick, SURVIVORS, tap } from './table'

test('a paper game is typed in with what happened, has its fates, and is corrected', async ({
  app,
}) => {
  const { page } = app
  const form = page.getByRole('dialog')
  const miniature = (team: string, number: number) =>
    form
      .getByRole('region', { name: team })
      .getByRole('group', { name: new RegExp(`^#${number} `) })
  const score = (name: string) =>
    form.getByRole('group', { name, exact: true }).getByRole('spinbutton', { name: 'VP' })

  await tap(app, 'New Project Z campaign')
  await page.getByRole('radio', { name: 'Hold Out' }).check()
  for (const [index, name] of ['Ann', 'Bo'].entries()) {
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name)
  }
  await tap(app, 'Create campaign')
  await app.go('Teams')
  for (const team of [SURVIVORS, GANG]) await pick(app, 'Ready-made team', team)
  await app.go('Overview')

  await tap(app, 'Enter a result')
  await form.getByLabel('Scenario').selectOption({ label: 'Last Stand' })
  await form.getByText('What happened').click()
  await miniature(SURVIVORS, 3).getByRole('radio', { name: 'Slain' }).check()
  await miniature(SURVIVORS, 3)
    .getByLabel('Slain by')
    .selectOption({ label: `By ${GANG}` })
  await miniature(GANG, 2).getByRole('radio', { name: 'Shocked' }).check()
  await form.getByRole('checkbox', { name: 'That is everything' }).check()
  await expect(score('Ann')).toHaveValue('10')
  await expect(score('Bo')).toHaveValue('12')
  await expect(form.getByText('VP: Ann 10 · Bo 12')).toBeInViewport()
  await expectAccessible(page)
  await saveResult(app)

  const die = page.getByRole('group', { name: 'Roll of #3', exact: true })
  await die.getByRole('radio', { name: '1' }).check()
  await app.saved()
  await app.go('Overview')
  const teams = page.getByRole('list', { name: 'Teams' }).locator('.how')
  await expect(teams).toContainText(['10 of 11 fit', '11 of 11 fit'])

  await choose(app, trail(page).locator('[data-when=past]'), 'Correct the result')
  await form.getByText('What happened').click()
  await miniature(SURVIVORS, 3).getByRole('radio', { name: 'Operative' }).check()
  await expect(score('Ann')).toHaveValue('11')
  await expect(score('Bo')).toHaveValue('10')
  await expect(form.getByRole('status', { name: 'What will change' })).toContainText('2nd to 1st')
  await saveResult(app)
  await expect(teams).toContainText(['11 of 11 fit', '11 of 11 fit'])
  const { standings } = JSON.parse(cli('export', app.campaignFiles()[0]).stdout)
  expect(standings[0]).toMatchObject({ name: 'Ann', points: 3, score: 11 })
})

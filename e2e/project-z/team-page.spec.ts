import { newTable } from '../../shared/campaign/testing/table'
import { projectZ } from '../../shared/games/project-z/game'
import { playDemo } from '../../shared/games/project-z/tools/demo'
import { expect, openPlayed, test } from '../support/phone'
import { expectAccessible, expectNoScrolling } from '../support/screen'
import { clubOf } from './crowd'
import { miniature, pick, pickWeapon, tap, type } from './table'

test('a Hold Out team shows its record and its fallen, and is edited on a tap', async ({ app }) => {
  const club = newTable(projectZ)
  playDemo(club)
  await openPlayed(app, club.journal)
  const { page } = app
  await app.go('Teams')
  await expect(page.getByRole('group', { name: 'Record', exact: true })).toHaveText(
    /Won\s*1\s*Drew\s*0\s*Lost\s*0\s*1st of 2 · \d+ VP/,
  )
  await expect(miniature(app, 1)).toContainText(/Riot Club.*Shield.*\+1 Melee.*3 exp/s)
  await expectNoScrolling(page)
  await expectAccessible(page)
  await tap(app, /^1 fallen/)
  await expect(page.getByRole('dialog')).toContainText(/#4 Next-door.*Slain by .*Deacon/s)
  await app.press('Escape')

  const face = () => miniature(app, 3).locator('.drawn-portrait').innerHTML()
  const before = await face()
  await page.getByRole('button', { name: /^Edit #2 / }).press('Enter')
  await tap(app, 'Next miniature')
  await type(page.getByLabel('Nickname'), 'Pip')
  await tap(app, 'Draw another')
  await pick(app, 'Change by hand', 'Add a scar: Bad arm')
  await expectAccessible(page)
  await tap(app, /^Weapon 1/, page.getByRole('dialog'))
  await expectAccessible(page)
  await pickWeapon(app, 'Chainsaw')
  await tap(app, 'Done')
  await expect(page.getByRole('button', { name: /^Edit #2 / })).toBeFocused()
  await expect(miniature(app, 3)).toContainText(/Pip.*Chainsaw.*Bad arm/s)
  expect(await face()).not.toBe(before)
  await tap(app, 'Advance and spend')
  await expect(page.getByRole('heading', { name: /^After / })).toBeVisible()
})

test('a team of ten is seen whole, with no name cut off', async ({ app }) => {
  await openPlayed(app, clubOf([10, 15]).journal)
  await app.go('Teams')
  const spilling = () =>
    app.page
      .locator('main .fitted-name > bdi')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length)
  for (const [width, height] of [
    [1366, 768],
    [1024, 700],
  ]) {
    await app.resize(width, height)
    await expect(miniature(app, 10)).toBeInViewport({ ratio: 1 })
    await expectNoScrolling(app.page)
    await expect.poll(spilling).toBe(0)
  }
})

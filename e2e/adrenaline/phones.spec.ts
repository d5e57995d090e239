import { expect, test } from '../support/phone'
import { startMatch } from './arena'

test('three players fire, grab, reload and answer by phone, to a result @tour', async ({
  app,
  table,
}) => {
  const laptop = await startMatch(app, { players: 3 })
  const [ann, bo, cy] = await table.seat('Ann', 'Bo', 'Cy')
  await ann.says('Your turn')
  await bo.says('Violet (Ann) is playing')
  await expect(bo.button('End turn')).toBeHidden()

  await ann.tap('Another weapon', 'Lock Rifle', /^Sprog/)
  await expect(ann.lastTap()).toContainText('Violet fires Lock Rifle at Sprog')
  await bo.tap('Throw a Tagback Grenade')
  await ann.tap('Damage by hand', /^Sprog/)
  await ann.looksRight('adrenaline-hit')
  await ann.tap('6 damage', 'Damage by hand', /^Sprog/, '2 damage: kill', 'End turn')
  await expect(ann.page.getByText('9 points')).toBeVisible()
  await expect(cy.page.getByText('0 points')).toBeVisible()
  await laptop.expectTurn('Sprog')

  await laptop.option('Track ammo')
  await bo.tap('Ammo tile')
  await bo.looksRight('adrenaline-tile')
  await bo.tap('1 red and 2 blue', 'Grab a weapon')
  await bo.looksRight('adrenaline-grab')
  await bo.tap(/^Lock Rifle/, 'Fire Lock Rifle', /Second lock/i, /^Violet/)
  await bo.looksRight('adrenaline-shot')
  await bo.tap(/^Banshee/, /^Rush: actions/)
  await bo.looksRight('adrenaline-turn')
  await bo.tap(/^Reload Lock Rifle, and end the turn/)
  await cy.says('Your turn')
  await bo.looksRight('adrenaline-waiting')

  await laptop.button('More for Sprog').click()
  await app.page.getByRole('menuitem', { name: 'Their player goes home' }).click()
  await expect(cy.page.getByText('gone home', { exact: true })).toBeVisible()

  await laptop.option('Stop here and score')
  await cy.says('The last turn is over')
  await laptop.button(/^Finish/).click()
  await expect(ann.page.getByRole('table', { name: 'Your record' })).toContainText('Violet')
  await ann.looksRight('adrenaline-between')
  const [match] = Object.values(app.exported().matches)
  expect(match.result.sides.map(({ score }) => score)).toEqual([17, 9, 0])
})

test('marks and then damage from a phone are one shot, unless it is told otherwise', async ({
  app,
  table,
}) => {
  const laptop = await startMatch(app, { players: 3 })
  const [ann] = await table.seat('Ann')
  await ann.tap('Damage by hand', /^Sprog/, '+2 marks')
  await expect(ann.page.getByText('Any damage for Sprog?')).toBeVisible()
  await ann.looksRight('adrenaline-marks')
  await ann.tap('1 damage')
  await expect(laptop.board('Sprog')).toHaveAccessibleDescription(/1 damage.*2 marks from Violet/)

  await ann.tap('Damage by hand', /^Banshee/, '+2 marks')
  await ann.page.getByRole('checkbox', { name: 'A new shot' }).check()
  await ann.tap('1 damage')
  await expect(laptop.board('Banshee')).toHaveAccessibleDescription(/3 damage[^.]*\. Killshot/)
})

import { expect, test } from '../support/phone'
import { expectNoScrolling } from '../support/screen'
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
  await expect(bo.news()).toContainText('You take 2 damage and 1 mark from Violet')
  await expect(cy.news()).toContainText('Violet fires Lock Rifle at Sprog')
  await bo.looksRight('adrenaline-was-hit')
  await bo.tap('Throw a Tagback Grenade at Violet')
  await ann.tap('Damage by hand', /^Sprog/)
  await ann.looksRight('adrenaline-hit')
  await ann.tap('6 damage', 'Damage by hand', /^Sprog/, '2 damage: kill', 'End turn')
  await expect(ann.page.getByText('9 points', { exact: true })).toBeVisible()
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
  await app.page.getByRole('menuitem', { name: 'Bo goes home' }).click()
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

test('six play scoring only from their phones, and the display waits for the last board', async ({
  app,
  table,
}) => {
  const laptop = await startMatch(app, { players: 6, choose: ['Scoring only'] })
  const [ann, bo] = await table.seat('Ann', 'Bo')
  const display = await app.openDisplay()
  await bo.tap('I was killed', ...Array(11).fill('Add Violet’s token'))
  await bo.looksRight('adrenaline-tokens')
  await bo.tap('Hand in my board')
  await ann.says('Score your killshot')
  await ann.tap('End turn and score')
  await expect(ann.news()).toContainText('You score 9 points for Sprog')
  await expect(bo.news()).toContainText('Violet killed you')
  await bo.looksRight('adrenaline-scoring')
  for (const page of [app.page, display]) {
    await expect(page.getByRole('list', { name: 'Killshots' })).toContainText('Violet kills Sprog')
    await expect(page.getByRole('img', { name: 'Worth 6, 4, 2, 1' })).toHaveCount(1)
  }
  await expectNoScrolling(app.page)

  await laptop.option('Stop here and score')
  await ann.tap('Enter the damage left on my board', 'Add Sprog’s token', 'Hand in my board')
  await expect(display.getByRole('heading', { name: 'Final scoring' })).toBeVisible()
  await expect(display.getByRole('main')).not.toContainText('1st')
  await bo.page.evaluate(() => scrollTo(0, 500))
  await laptop.button(/^Finish/).click()
  await expect(bo.page.getByText('Match 1:')).toBeInViewport()
  const [match] = Object.values(app.exported().matches)
  expect(match.result.sides.map(({ score }) => score)).toEqual([17, 9, 0, 0, 0, 0])
})

test('all five targets are in view, and a hit buzzes and comes to the top', async ({
  app,
  table,
}) => {
  await startMatch(app, { players: 6 })
  const [ann, bo] = await table.seat('Ann', 'Bo')
  await bo.page.evaluate(() => {
    navigator.vibrate = () => (window.hasBuzzed = true)
    scrollTo(0, 500)
  })
  await ann.tap('Another weapon', 'Lock Rifle')
  const last = await ann.button(/^Echo/).boundingBox()
  expect(last.y + last.height).toBeLessThan(ann.page.viewportSize().height - 56)
  await ann.looksRight('adrenaline-five')
  await ann.tap(/^Sprog/, 'End turn')
  await bo.says('Your turn')
  await expect(bo.button(/^Throw a Tagback/)).toBeInViewport({ ratio: 1 })
  expect(await bo.page.evaluate(() => window.hasBuzzed)).toBe(true)
  await bo.page.setViewportSize({ width: 320, height: 568 })
  await bo.tap('Another weapon')
  await bo.looksRight('adrenaline-narrow')
})

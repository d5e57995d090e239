import path from 'node:path'
import { cli, expect, test } from '../support/app'
import { pdfInk, pdfPages, pdfText } from '../support/pdf'
import {
  expectAccessible,
  expectNoScrolling,
  expectNoSidewaysScrolling,
  expectUsableWhenSmall,
} from '../support/screen'
import { GAME, seatAt } from './table'

test('the demo’s Fight fits the window, and its dialogs work', async ({ app }) => {
  test.slow()
  const { tap, dice, sees, card, dialog, choose, press, accessible } = seatAt(app)
  await app.openDemo(GAME)
  await sees('Mara’s go')
  await expectNoScrolling(app.page)
  await accessible()
  await dice(4)
  await dice(7)
  await tap('Attack')
  await expect(card('Osei')).toContainText('Bruised')

  await tap(/The Horde hits/)
  await expect(dialog().getByRole('radio', { name: /mistyped/ })).toBeChecked()
  await choose(/Juno \(has 1\)/)
  await accessible()
  await press('9')
  await expect(card('Osei')).toContainText('Unhurt')
  await tap('Attack, skip the dice')
  await sees('Round 3')
  await expectNoScrolling(app.page)
  await accessible()

  await card('Walt').click()
  await choose('Hurt')
  await tap('Uncover Goals')
  await tap('Abandon')
  await expect(dialog()).toContainText('3 Revelations')
  await expect(dialog()).not.toContainText('You cannot swim')
  await accessible()
  await tap('Done')
  await expect(card('Walt')).toContainText('Hurt')

  await tap('Stage plan')
  await tap('Add a stage')
  await dialog().getByLabel('To the Safe House').fill('The boathouse')
  await accessible()
  await tap('Done')
  await tap(/^Pool/)
  await accessible()
  await press('Escape')

  await expectUsableWhenSmall(app)
  await app.page.getByRole('button', { name: 'More' }).click()
  await app.page.getByRole('menuitem', { name: 'The story ends this Fight' }).click()
  await expect(app.page.getByRole('list', { name: 'Route' })).toContainText('The boathouse')
  await expectNoScrolling(app.page)
  await accessible()
  await app.go('Survivors')
  await accessible()
})

test('one’s own weapon is made in the builder, and a bad rating is explained', async ({ app }) => {
  const { tap, menu, dialog, accessible } = seatAt(app)
  await app.newCampaign(GAME, 'Tuesday', ['Ann'])
  await app.go('Survivors')
  await accessible()
  await tap('Roll me a Survivor')
  await tap('Edit')
  await menu('Add a weapon', 'Make your own')
  await dialog().getByLabel('Name').fill('Nail gun')
  await dialog().getByLabel('Kills at Close').fill('lots')
  await tap('Save', dialog())
  await expect(dialog().getByRole('alert')).toContainText('dice such as 2d6')
  await accessible()
  await dialog().getByLabel('Kills at Close').fill('1D6')
  await tap('Save', dialog())
  await tap('Main Weapon: Nail gun')
  await tap('Save')
  await expect(app.page.getByRole('row', { name: /Nail gun/ })).toHaveText(/Main\s*d6\s*1\s*0/)
  await menu('Group', 'Copy as Markdown')
  await expect.poll(app.clipboard).toContain('Nail gun (Main)')

  await app.go('Collection')
  await tap(/^Weapons/, app.page.getByRole('group', { name: GAME }))
  await tap('Edit Nail gun')
  await dialog().getByLabel('Kills at Close').fill('d8')
  await tap('Save', dialog())
  await app.go('Survivors')
  const row = app.page.getByRole('row', { name: /Nail gun/ })
  await expect(row).toContainText('d6')
  await tap('Edit')
  await expect(dialog()).toContainText('Your collection now has Nail gun: Close d8')
  await accessible()
  await tap('Update')
  await tap('Save')
  await expect(row).toContainText('d8')
})

test('six Survivors and two Specials, one of them home-made, fit the window', async ({ app }) => {
  const { tap, dice, menu, choose, sees, card, dialog, now, makeGroup, accessible } = seatAt(app)
  await makeGroup(['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'])
  await tap('Set up a journey')
  await tap('Rulings')
  await accessible()
  await tap('Set out')
  await tap('Fight now')
  await menu('Special Infected', /Courier/)
  await menu('Special Infected', 'Make your own')
  await dialog().getByLabel('Name').fill('Wailer')
  await choose('Incapacitates')
  await accessible()
  await tap('Save', dialog())
  await tap('Start the Fight')
  await expectNoScrolling(app.page)
  await menu('±1 for Ada', /^\+1$/)
  await dice(6, 9, 9, 9, 9, 9, 1)
  await expect(now()).toContainText('Ada sets the range')
  await expectNoScrolling(app.page)
  await tap(/^Near/)
  await now().getByLabel('Wailer’s target').selectOption('Flo')
  await expectNoScrolling(app.page)
  await dice(9, 9, 9, 9, 9, 9, 2, 9, 1)
  await sees('Round 2')
  await expect(card('Flo')).toContainText('Incapacitated by Wailer')
  await expectNoScrolling(app.page)

  const display = await app.openDisplay()
  await expect(display.getByRole('region', { name: 'Infected' })).toContainText('holds Flo')
  const cards = await display.getByRole('region', { name: 'Near' }).locator('.survivor').all()
  expect(cards).toHaveLength(6)
  for (const one of cards) await expect(one).toBeInViewport({ ratio: 1 })

  // Nine real dice, and one tap for all that follows from them.
  await dice(5, 4, 4, 2, 1, 9, 3, 3, 9)
  await tap(/^Play out the Round/)
  await sees('Round 3')
  expect(pdfPages(await app.savePdf({ parts: ['Group sheet'], paper: 'Letter' }))).toHaveLength(1)
})

test('one tap rolls a Survivor for each player', async ({ app }) => {
  await app.newCampaign(GAME, 'Tuesday', ['Ann', 'Bo', 'Cy'])
  await app.go('Survivors')
  await seatAt(app).tap('Roll one for each player')
  await expect(app.page.getByRole('main').getByRole('group')).toContainText(['Ann', 'Bo', 'Cy'])
})

test('a ruling changed on Rulings after the wizard was begun applies, beside the wizard’s own', async ({
  app,
}) => {
  const { tap, choose, makeGroup } = seatAt(app)
  await makeGroup(['Ada'])
  await tap('Set up a journey')
  await tap('Rulings')
  await choose('Unticks all')
  await tap('Route')
  await app.page.getByLabel('To the Rescue point').fill('')
  await app.go('Rulings')
  await tap('Increase Tokens per Survivor')
  await app.go('Survivors')
  await tap('Set up a journey')
  // The draft was kept, though a place in it has no name yet.
  await app.page.getByLabel('To the Rescue point').fill('The pier')
  await tap('Set out')
  await expect(app.page.getByRole('button', { name: 'Pool 4' })).toBeVisible()
  const [{ rulings }] = Object.values(app.exported().matches)
  expect(rulings).toMatchObject({ 'tokens-per-survivor': 4, 'safe-house-rest': 'all' })
})

test('a Goal or secret is on no shared surface until it is told', async ({ app }) => {
  test.slow()
  const { tap, dialog, makeGroup, accessible } = seatAt(app)
  await makeGroup(['Ada'])
  await tap('Edit')
  await tap('Uncover Goals, secrets and notes', dialog())
  await tap('Add a Goal')
  await dialog().getByRole('textbox', { name: 'Goal 1' }).fill('ZEBRA goal')
  await tap('Add a Secret')
  await dialog().getByRole('textbox', { name: 'Secret 1' }).fill('ZEBRA secret')
  await accessible()
  await tap('Save')
  expect(await app.page.content()).not.toContain('ZEBRA')
  await tap('Set up a journey')
  await tap('Set out')
  const display = await app.openDisplay()
  await expect(display.getByRole('main')).toContainText('On the way to Rescue point')
  await expectAccessible(display)
  await tap(/^Ada played by/)
  await tap('Uncover Goals')
  await tap('Achieved')
  await tap('Done')
  expect(await app.page.content()).not.toContain('ZEBRA')
  await tap('Fight now')
  await tap('Start the Fight')
  await expect(display.getByRole('main')).toContainText('Test for Advantage')
  await expectAccessible(display)
  expect(await display.content()).not.toContain('ZEBRA')

  const pack = pdfText(await app.savePdf())
  expect(pack).toContain('Ada')
  expect(pack).not.toContain('ZEBRA')
  expect(pdfText(await app.savePdf({ parts: ['Character sheets'] }))).toContain('ZEBRA goal')

  await tap('Revelation')
  await dialog().getByRole('radio', { name: 'Written secret 1' }).check()
  await tap('Uncover this secret')
  await expect(dialog()).toContainText('ZEBRA secret')
  await tap('Tell it and leave')
  await expect(display.getByRole('main')).toContainText('ZEBRA secret')
  await app.undo()
  await expect(display.getByRole('main')).toContainText('Test for Advantage')
  expect((await app.page.content()) + (await display.content())).not.toContain('ZEBRA')
  await app.go('Log')
  await expect(app.page.getByRole('main')).toContainText('Ada has a Revelation')
  await expect(app.page.getByRole('main')).not.toContainText('ZEBRA')
})

test('each sheet takes one page and keeps off the edges, filled or blank', async ({ app }) => {
  test.slow()
  await app.openDemo(GAME)
  const parts = [
    'Group sheet',
    'Character sheets',
    'Blank character sheet',
    'Rules summary',
    'Stage sheet',
  ]
  const filled = await app.savePdf({ parts, paper: 'Letter' })
  // The sample journey's notes fill two stage sheets.
  expect(pdfPages(filled)).toHaveLength(9)
  expect(pdfText(filled)).toContain('Checkpoint gun')
  const blank = await app.savePdf({ parts, blank: true })
  expect(pdfPages(blank)).toHaveLength(5)
  expect(pdfText(blank)).not.toContain('Mara')
  for (const { margin } of [filled, blank].flatMap(pdfInk)) {
    expect(margin).toBeGreaterThanOrEqual(10)
  }
})

test('a long name and other scripts stay text, and stay inside the window', async ({ app }) => {
  const { tap, dice, makeGroup } = seatAt(app)
  const names = ['W'.repeat(60), 'Выжившие', '<b>Bo</b>']
  await makeGroup(names)
  await tap('Set up a journey')
  await tap('Set out')
  await expectNoSidewaysScrolling(app.page)
  await tap('Fight now')
  await tap('Start the Fight')
  await dice(9, 9, 9, 9)
  for (const name of names) {
    await expect(app.page.getByRole('region', { name: 'Far' })).toContainText(name)
  }
  await expectNoScrolling(app.page)
})

test('the command line writes and checks the demo', ({ app }) => {
  const file = path.join(app.scratch, 'demo.safehouse')
  expect(cli('demo', 'infection', file).status).toBe(0)
  expect(cli('check', file).stdout).toContain(GAME)
  expect(app.exported(file).game).toBe('infection')
})

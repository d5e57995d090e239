import { pdfPages } from '../support/pdf'
import { expect, openPlayed, test } from '../support/phone'
import { expectAccessible, expectUsableWhenSmall } from '../support/screen'
import { downToTheFerry, MARGUERITE } from './ferry'
import { seatAt } from './table'

test('a finished journey is told, written on, and printed in the booklet', async ({ app }) => {
  test.slow()
  const table = downToTheFerry()
  table.playOut()
  await openPlayed(app, table.journal)
  const { tap, dialog, accessible } = seatAt(app)
  const main = app.page.getByRole('main')
  await app.go('Chronicle')
  await main.getByRole('link', { name: /Down to the Ferry/ }).click()

  const evenings = main.getByRole('list', { name: 'Evenings' }).getByRole('listitem')
  const lost = main.getByRole('group', { name: 'Three did not' })
  await expect(main.getByRole('img', { name: /^Map/ })).toContainText(/Depot keys.*Rook.*ferry/)
  await expect(evenings.nth(1)).toContainText(/Lineman.*Rook fell to the Horde. Ilya joined/)
  await expect(main.getByRole('group', { name: 'Four of us made it' })).toContainText('Walt')

  await tap(`Epitaph for ${MARGUERITE}`)
  await dialog().getByRole('textbox').fill('She held the gate')
  await app.press('Enter')
  await expect(lost).toContainText('She held the gate')
  await tap('Write an epilogue')
  await dialog().getByRole('textbox').fill('The island took us in.')
  await tap('Save')
  await tap('Edit evening 1')
  await dialog().getByLabel('What happened').fill('We left at dawn.')
  await tap('Save')
  await expect(evenings.first()).toContainText('We left at dawn.')
  await app.undo()
  await expect(evenings.first()).toContainText('Six set out')
  await accessible()
  await expectUsableWhenSmall(app)

  const pages = pdfPages(await app.savePdf({ parts: ['Campaign booklet'] }))
  expect(pages.filter((page) => /casualty notice/i.test(page))).toHaveLength(3)
  expect(pages.filter((page) => /survivor’s record/i.test(page))).toHaveLength(4)
  expect(pages.join()).toMatch(/I left the gate.*held the gate.*The island took us in/is)
  expect(pages.join()).not.toContain('ZEBRA')
})

test('a death takes over the display, holds nothing up, and goes when it is undone', async ({
  app,
}) => {
  const table = downToTheFerry()
  table.corner('Marg')
  await openPlayed(app, table.journal)
  const { tap, sees } = seatAt(app)
  const display = await app.openDisplay()
  const moment = display.getByRole('region', { name: 'What just happened' })
  await display.emulateMedia({ reducedMotion: 'reduce' })
  await tap('Let it land')
  await expect(moment).toContainText(
    /Okonkwo-Vandersloot.*is dead.*Horde.*Five of us still running/,
  )
  expect(await display.evaluate(() => document.getAnimations().length)).toBe(0)
  expect(await display.content()).not.toContain('ZEBRA')
  await sees('Round 2')
  await expectAccessible(display)

  // The moment may have run its course by now, so a fresh one is undone.
  await app.undo()
  await tap('Let it land')
  await expect(moment).toBeVisible()
  await app.undo()
  await expect(display.getByRole('heading', { name: 'The Horde’s go' })).toBeVisible()
  expect(await moment.count()).toBe(0)
})

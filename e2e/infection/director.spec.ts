import type { Page } from '@playwright/test'
import { expect, test } from '../support/phone'
import { expectNoScrolling } from '../support/screen'
import { GAME, seatAt } from './table'

/** Gives a page repeatable dice. */
const seedDice = (page: Page, seed: number) =>
  page.evaluate((state) => {
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
  }, seed)

test('with no preparation a group is on the road in five taps, and plays to the end with no Infected player', async ({
  app,
}) => {
  test.setTimeout(240_000)
  const { page } = app
  const { tap, choose, now, accessible } = seatAt(app)
  await seedDice(page, 20_261)
  await page.evaluate(() => {
    window.taps = 0
    addEventListener('pointerdown', () => window.taps++, true)
  })
  await app.newCampaign(GAME, 'Tuesday', ['Ann', 'Ben'])
  await tap('Set up a journey')
  await choose('Safehouse')
  await tap('Set out')
  await expect(now().getByRole('button', { name: 'Go on' })).toBeVisible()
  expect(await page.evaluate(() => window.taps)).toBe(5)
  await expect(page.getByRole('list', { name: 'Route' })).toContainText('Safe House 2')
  await expect(page.getByRole('region', { name: 'Notebook' })).toBeHidden()
  await tap('Go on')
  await expectNoScrolling(page)
  await accessible()

  // The main button if there is one, or else the first choice. One who cannot attack moves to Near.
  const next = now().locator('.main, .choice-buttons button').first()
  const toNear = now().getByRole('radio', { name: 'To Near' })
  while (!(await next.innerText()).includes('Finish the journey')) {
    if (await toNear.isVisible()) await toNear.check()
    await page.keyboard.press((await now().locator('.main').count()) ? 'Enter' : '1')
    await app.saved()
    if (await page.getByRole('dialog').isVisible()) await tap('Tell it and leave')
  }
  const [{ state }] = Object.values(app.exported().matches)
  expect(new Set(state.fights.map(({ stage }) => stage)).size).toBe(3)
  expect(state.stages.map(({ name }) => name)).not.toContain('Safe House 2')
})

test('two phones play a stage against Safehouse, and nobody touches the laptop', async ({
  app,
  table,
}) => {
  test.setTimeout(240_000)
  const { tap, choose } = seatAt(app)
  await app.newCampaign(GAME, 'Tuesday', ['Ann', 'Ben'])
  await tap('Set up a journey')
  await choose('Safehouse')
  await choose('Gentle')
  await tap('Set out')
  const phones = await table.seat('Ann', 'Ben')
  const [ann] = phones

  await ann.page.getByText('Your Goals and secrets').click()
  await ann.tap('Change secret 1')
  const secret = await ann.page.getByLabel('Your secret').inputValue()
  await ann.tap('Rub out')
  await expect(ann.page.getByText(secret)).toBeHidden()
  await ann.tap('Put back the secret that you rubbed out')
  await expect(ann.page.getByText(secret)).toBeVisible()
  await ann.page.getByText('Your Goals and secrets').click()

  const seen = new Set<string>()
  const isResting = () => ann.page.getByRole('heading', { name: /^Resting at/ }).isVisible()
  for (let turn = 0; !(await isResting()); turn++) {
    const phone = phones[turn % 2]
    const { page } = phone
    const next = page
      .locator('.main, .choice-buttons button')
      .or(phone.button(/^(Roll for me|Tell it and leave)$/))
    if (!(await next.first().isVisible())) continue
    const prompt = await page.getByRole('heading', { level: 1 }).innerText()
    const kind = prompt.match(/^(Your (roll|go)|Declare|You set|You are about)/i)?.[0]
    if (kind && !seen.has(kind)) await phone.looksRight(`directed-${kind.replaceAll(' ', '-')}`)
    if (kind) seen.add(kind)
    if (/^Declare/i.test(prompt)) {
      await page.getByRole('radio', { name: /^FA/ }).check()
      const isUnarmed = await page.getByText('No weapon of yours').isVisible()
      if (isUnarmed) await page.getByRole('radio', { name: /^NFA/ }).check()
    }
    const toNear = page.getByRole('radio', { name: 'To Near' })
    if (await toNear.isVisible()) await toNear.check()
    // The laptop may roll for the Infected first, and take the button away.
    await next
      .first()
      .click({ timeout: 3000 })
      .catch(() => {})
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  }
  const [{ state }] = Object.values(app.exported().matches)
  expect(state).toMatchObject({ stage: 1, resting: true })
  expect(state.fights.length).toBeGreaterThan(0)
})

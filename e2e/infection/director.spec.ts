import type { Page } from '@playwright/test'
import { directed } from '@shared/games/infection/testing/directed'
import { expect, openPlayed, test } from '../support/phone'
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
  const display = (await app.openDisplay()).getByRole('main')
  await tap('Go on')
  const card = page.getByRole('region', { name: 'Read aloud' })
  await expect(display).toContainText(await card.getByRole('paragraph').innerText())
  await expect(display.getByText(await card.getByRole('heading').innerText())).toHaveCount(1)
  for (const screen of [page, display])
    await expect(screen.getByText('played by Ben')).toBeVisible()
  await display.page().close()
  await expectNoScrolling(page)
  await accessible()

  // The main button if there is one, or else the first choice.
  const next = now().locator('.main, .choice-buttons button').first()
  while (!(await next.innerText()).includes('Finish the journey')) {
    await page.keyboard.press((await now().locator('.main').count()) ? 'Enter' : '1')
    await app.saved()
    if (await page.getByRole('dialog').isVisible()) await tap('Tell it and leave')
  }
  const [{ state }] = Object.values(app.exported().matches)
  expect(new Set(state.fights.map(({ stage }) => stage)).size).toBe(3)
  expect(state.stages.map(({ name }) => name)).not.toContain('Safe House 2')

  await tap('Finish the journey')
  await app.go('Overview')
  await tap('Set up a journey')
  await tap('Set out')
  await expect(page.getByRole('heading', { name: 'Previously…' })).toBeVisible()
  await expectNoScrolling(page)
})

test('against Safehouse the Survivors are offered their own moves, and not the Horde’s', async ({
  app,
}) => {
  const table = directed().fight()
  table.set('a', 'hits', 3)
  table.round({ horde: 5, b: 2 })
  await openPlayed(app, table.journal)
  const { page } = app
  const { tap, dialog, now, accessible } = seatAt(app)
  const hordes = page.getByRole('button', { name: /^(Cancel instead|Reinforce)/ })
  await now().getByText('A is about to die').waitFor()
  await expect(hordes).toHaveCount(0)
  await tap('Do something else')
  await expect(hordes).toHaveCount(2)

  await tap('A tells a secret, and lives')
  await expect(dialog().getByRole('radio', { name: 'Written secret 1' })).toBeChecked()
  await tap('Tell it and leave')
  await expect(page.getByRole('main')).toContainText('A’s secret: ZEBRA secret')
  await expect(hordes).toHaveCount(0)
  await accessible()
})

test('a wounded group’s main button is First Aid, and each kind of help is one button', async ({
  app,
}) => {
  const table = directed()
  for (const who of ['a', 'b']) table.set(who, 'hits', 2)
  table.play({ type: 'test', who: 'c', die: 9, nudge: null, to: null })
  await openPlayed(app, table.journal)
  const { tap, card, now, accessible } = seatAt(app)
  await expect(now().getByRole('button', { name: /avert|First Aid/ })).toHaveText([
    /A gives B First Aid/,
    /A tries to avert it/,
    /Other First Aid/,
    /Go on without First Aid/,
  ])
  await accessible()
  await tap('Other First Aid…')
  await now().getByLabel('Who rolls').selectOption('C gives B First Aid (50%)')
  await tap('Roll it')
  await expect(card('B')).toContainText('Bruised')
  await app.press('Enter')
  await expect(card('A')).toContainText('Bruised')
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

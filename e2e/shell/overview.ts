import type { Locator, Page } from '@playwright/test'
import { expect, type App } from '../support/app'

export const standingsRows = (page: Page) =>
  page.getByRole('table', { name: 'Standings' }).getByRole('row')
export const trail = (page: Page) => page.getByRole('list', { name: 'The campaign’s trail' })

/** Picks an item from the menu of a stop on the trail. */
export async function choose({ page }: App, stop: Locator, item: string) {
  await stop.getByRole('button', { name: /^More for/ }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

/** In the result form: ticks each of these players, and types their score. */
export async function typeScores({ page }: App, game, scores: Record<string, number>) {
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Date').waitFor()
  for (const [name, score] of Object.entries(scores)) {
    const side = dialog.getByRole('group', { name, exact: true })
    if (!(await side.count())) await dialog.getByRole('checkbox', { name, exact: true }).check()
    await side.getByRole('spinbutton', { name: game.words.score }).fill(String(score))
  }
}

export async function saveResult({ page }: App) {
  await page.getByRole('button', { name: 'Save result' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Does something in the Overview's list of players, and goes back to the standings. */
async function amongPlayers({ page, saved }: App, act: () => Promise<void>) {
  await page.getByRole('radio', { name: 'Players' }).check()
  await act()
  await saved()
  await page.getByRole('radio', { name: 'Standings' }).check()
}

export const addPlayer = (app: App, name: string) =>
  amongPlayers(app, async () => {
    await app.page.getByLabel('New player').fill(name)
    await app.page.keyboard.press('Enter')
  })

export const merge = (app: App, name: string, intoName: string) =>
  amongPlayers(app, async () => {
    await app.page.getByRole('button', { name: `Merge ${name} into` }).click()
    await app.page.getByLabel('is the same person as').selectOption({ label: intoName })
    await app.page.getByRole('button', { name: 'Merge', exact: true }).click()
  })

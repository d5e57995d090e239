import fs from 'node:fs'
import path from 'node:path'
import type { Browser, Page } from '@playwright/test'
import { decode } from 'fast-png'
import decodeQR from 'qr/decode.js'
import { textOf } from '../../shared/journal/testing/toy'
import { test as base, expect, type App } from './app'
import { launchBrowser, SMALL_PHONE } from './browser'
import { expectAccessible } from './screen'

export { expect }

/** Starts the app again on a campaign that was played in memory. */
export async function openPlayed(app: App, journal) {
  const file = path.join(app.folder, 'Tuesday.safehouse')
  fs.mkdirSync(app.folder, { recursive: true })
  fs.writeFileSync(file, textOf(journal))
  await app.quit()
  await app.launch(file)
  return file
}

/** The address in the QR code on a screen, as a camera would read it. */
export async function scan(page: Page) {
  await page.getByRole('img', { name: 'QR code' }).waitFor()
  return decodeQR(decode(await page.screenshot()), { effort: Infinity, timeLimit: Infinity })
}

/** The words of ordinary length that are split over two lines. It runs in the page. */
function brokenWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const broken = []
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/\b\p{L}{2,16}\b/gu)) {
      const range = new Range()
      range.setStart(texts.currentNode, index)
      range.setEnd(texts.currentNode, index + word.length)
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word)
    }
  }
  return broken
}

/** One player's phone, by the names that are on its screen. */
export class Phone {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true })
  lastTap = () => this.page.getByRole('status', { name: 'Last tap' })
  news = () => this.page.getByRole('status', { name: 'What just happened' })
  link = () => this.page.getByRole('status', { name: 'Link' })
  says = (prompt: string | RegExp) =>
    expect(this.page.getByRole('heading', { level: 1 })).toHaveText(prompt)

  /** Taps each in turn, and waits for the laptop's answer. */
  async tap(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.button(name).click()
      await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0)
    }
  }

  /** axe finds nothing, no word is broken and nothing is wider than the phone. `SAFEHOUSE_LOOK` keeps a picture. */
  async looksRight(name: string) {
    await expectAccessible(this.page)
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth)
    expect(width).toBeLessThanOrEqual(this.page.viewportSize().width)
    expect(await this.page.evaluate(brokenWords)).toEqual([])
    const folder = process.env.SAFEHOUSE_LOOK
    if (!folder) return
    for (const colorScheme of ['light', 'dark'] as const) {
      await this.page.emulateMedia({ colorScheme })
      await this.page.screenshot({ path: path.join(folder, `${name}-${colorScheme}.png`) })
    }
  }
}

export class Table {
  url = ''
  private browser?: Browser

  constructor(private readonly app: App) {}

  panel = () => this.app.page.getByRole('dialog', { name: 'Phones' })
  showPanel = () => this.app.page.getByRole('button', { name: /^Phones/ }).click()
  hidePanel = () => this.panel().getByRole('button', { name: 'Close' }).click()

  /** Switches phones on, and leaves the panel open. */
  async letPhonesJoin() {
    await this.showPanel()
    await this.panel().getByRole('switch', { name: 'Let phones join' }).click()
    this.url = await scan(this.app.page)
  }

  async newPhone(via?: number) {
    this.browser ??= await launchBrowser(via)
    const page = await (await this.browser.newContext(SMALL_PHONE)).newPage()
    page.setDefaultTimeout(20_000)
    page.on('pageerror', (error) => this.app.errors.push(error.stack ?? error.message))
    page.on('console', (line) => {
      // A link that is cut is reported here too, and is no fault of the page's.
      if (line.type() === 'error' && !line.text().includes('net::ERR'))
        this.app.errors.push(line.text())
    })
    await page.goto(this.url)
    return new Phone(page)
  }

  async join(player: string, via?: number) {
    const phone = await this.newPhone(via)
    await phone.tap(player)
    await this.app.page.getByRole('button', { name: /^Let in / }).click()
    await phone.button(/^(Leave the table|Stop watching)$/).waitFor()
    return phone
  }

  /** Switches phones on, seats each of these players, and goes back to play. */
  async seat(...players: string[]) {
    await this.letPhonesJoin()
    const phones: Phone[] = []
    for (const player of players) phones.push(await this.join(player))
    await this.hidePanel()
    return phones
  }

  close = () => this.browser?.close()
}

export const test = base.extend<{ table: Table }>({
  table: async ({ app }, use) => {
    const table = new Table(app)
    await use(table)
    await table.close()
  },
})

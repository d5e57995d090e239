import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import type { ElectronApplication, Locator, Page } from '@playwright/test'
import { PHONES_ON_LOOPBACK } from './browser'
import { ownDisplay } from './display'

export { expect }

export const ROOT = path.resolve(import.meta.dirname, '../..')
export const ELECTRON_FLAGS = (process.env.SAFEHOUSE_ELECTRON_FLAGS ?? '')
  .split(' ')
  .filter(Boolean)

/** The inspector now and then loses main's answer. These questions are safe to ask twice. */
const askMain = <T>(ask: () => Promise<T>) =>
  ask().catch((error) => {
    if (!error.message.includes('promise was garbage collected')) throw error
    return ask()
  })

/** The real app on an empty profile and folder of its own. `page` is new after each launch. */
export class App {
  readonly scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'safehouse-test-')))
  readonly folder = path.join(this.scratch, 'Safehouse')
  readonly demos = path.join(this.folder, 'Demos')
  readonly profile = path.join(this.scratch, 'profile')
  readonly errors: string[] = []
  /** The program and its first arguments. */
  command = [process.env.ELECTRON_EXEC_PATH!, ROOT]
  flags = ELECTRON_FLAGS
  electron!: ElectronApplication
  page!: Page
  private isRunning = false

  get launchOptions() {
    const [executablePath, ...first] = this.command
    const args = [...first, ...this.flags, `--user-data-dir=${this.profile}`]
    const env = { ...process.env, ...PHONES_ON_LOOPBACK, SAFEHOUSE_FOLDER: this.folder }
    return { executablePath, args, env }
  }

  async launch(...files: string[]) {
    const options = this.launchOptions
    this.electron = await _electron.launch({ ...options, args: [...options.args, ...files] })
    this.isRunning = true
    this.electron.context().setDefaultTimeout(20_000)
    this.page = await this.electron.firstWindow()
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    this.page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()))
    await this.page.getByRole('main').waitFor()
    await this.resize(1366, 768)
    return this.page
  }

  async quit() {
    if (this.isRunning) await this.electron.close()
    this.isRunning = false
  }

  /** Ends the process as a power cut would: with no chance to tidy up. */
  async kill(pid?: number) {
    const child = this.electron.process()
    const gone = new Promise((resolve) => child.once('exit', resolve))
    process.kill(pid ?? (await askMain(() => this.electron.evaluate(() => process.pid))), 'SIGKILL')
    await gone
    this.isRunning = false
  }

  /** Quits, starts again and opens the campaign last played, which resumes its unfinished match. */
  async restart({ kill = false } = {}) {
    await this.saved()
    await (kill ? this.kill() : this.quit())
    await this.launch()
    const changedAt = (file: string) => fs.statSync(file).mtimeMs
    const [last = ''] = this.campaignFiles().sort((a, b) => changedAt(b) - changedAt(a))
    await this.page
      .getByRole('list', { name: path.dirname(last) === this.demos ? 'Demos' : 'Your campaigns' })
      .getByRole('button')
      .first()
      .click()
    await this.page.getByRole('link', { name: 'Overview' }).waitFor()
    return this.page
  }

  /** Waits until every tap so far has been answered. */
  saved = () => this.page.locator('[data-pending="0"]').waitFor({ state: 'attached' })

  /** Presses keys one by one, each once the last is answered. */
  press = async (...keys: string[]) => {
    for (const key of keys) {
      await this.page.keyboard.press(key)
      await this.saved()
    }
  }

  resize = (width: number, height: number) =>
    this.adjustWindow((it, size) => it.setContentSize(size.width, size.height), { width, height })

  zoom = (factor: number) => this.adjustWindow((it, to) => it.webContents.setZoomFactor(to), factor)

  /** A new size reaches the page a moment later, and nothing may be measured until it has. */
  private async adjustWindow(adjust, value) {
    const width = await askMain(async () => {
      const window = await this.electron.browserWindow(this.page)
      await window.evaluate(adjust, value)
      return window.evaluate((it) => it.getContentSize()[0] / it.webContents.getZoomFactor())
    })
    await expect
      .poll(async () => Math.abs(width - (await this.page.evaluate(() => innerWidth))))
      .toBeLessThan(2)
  }

  /** From the home screen. `game` is the name on screen. */
  /** Pastes text into a field, by way of the real clipboard. */
  async paste(field: Locator, text: string) {
    await askMain(() =>
      this.electron.evaluate(({ clipboard }, it) => clipboard.writeText(it), text),
    )
    await field.press('ControlOrMeta+V')
  }

  /** `players` are typed one to a field or, if they are one text, pasted. */
  async newCampaign(game: string, title: string, players: string[] | string = []) {
    await this.page.getByRole('button', { name: `New ${game} campaign` }).click()
    const dialog = this.page.getByRole('dialog')
    await dialog.getByLabel('Campaign name').fill(title)
    const field = (seat: number) => dialog.getByLabel(`Player ${seat}`, { exact: true })
    if (typeof players === 'string') {
      await this.paste(field(1), players)
      await expect(field(2)).not.toHaveValue('')
    } else for (const [index, name] of players.entries()) await field(index + 1).fill(name)
    await dialog.getByRole('button', { name: 'Create campaign' }).click()
    await this.page.getByRole('link', { name: 'Overview' }).waitFor()
  }

  async openDemo(game: string) {
    await this.page.getByRole('button', { name: `Try the ${game} demo` }).click()
    await this.page.getByRole('link', { name: 'Overview' }).waitFor()
  }

  /** A link on the navigation rail: "Overview", "Play", "Rulings", "Log", "Collection"… */
  go = (name: string) =>
    this.page
      .getByRole('navigation', { name: 'Screens' })
      .getByRole('link', { name, exact: true })
      .click()

  async undo() {
    await this.page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click()
    await this.saved()
  }

  async redo() {
    await this.page.getByRole('banner').getByRole('button', { name: /^Redo/ }).click()
    await this.saved()
  }

  /** Native dialogs cannot be clicked, so they are told what the user picks. Gives the full path. */
  async willChoose(name: string) {
    const file = path.resolve(this.scratch, name)
    await askMain(() =>
      this.electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
      }, file),
    )
    return file
  }

  clipboard = () => askMain(() => this.electron.evaluate(({ clipboard }) => clipboard.readText()))

  async openDisplay() {
    const opened = this.electron.waitForEvent('window', async (page) => {
      await page.waitForURL(/\.html/)
      return page.url().includes('display')
    })
    await this.page.getByRole('button', { name: 'Table display' }).click()
    const display = await opened
    display.on('pageerror', (error) => this.errors.push(error.message))
    await display.getByRole('main').waitFor()
    return display
  }

  /** Saves a PDF through the print dialog and gives its path. `parts` are their titles on screen. */
  async savePdf({
    parts = [] as string[],
    paper = 'A4',
    blank = false,
    before = false,
    photos = true,
  } = {}) {
    const file = await this.willChoose(`${crypto.randomUUID()}.pdf`)
    await this.page.getByRole('banner').getByRole('button', { name: 'Print' }).click()
    const dialog = this.page.getByRole('dialog', { name: 'Print' })
    const list = dialog.getByRole('group', { name: 'Parts' })
    await list.waitFor()
    if (parts.length) for (const box of await list.getByRole('checkbox').all()) await box.uncheck()
    for (const name of parts) await list.getByRole('checkbox', { name, exact: true }).check()
    await dialog.getByRole('radio', { name: paper }).check()
    if (blank) await dialog.getByRole('radio', { name: 'Blank' }).check()
    if (before) await dialog.getByRole('radio', { name: 'Before play' }).check()
    if (!photos) await dialog.getByRole('checkbox', { name: 'Photos' }).uncheck()
    await dialog.getByRole('button', { name: 'Save PDF' }).click()
    await dialog.getByText(`Saved ${path.basename(file)}`).waitFor({ timeout: 60_000 })
    await dialog.getByRole('button', { name: 'Close' }).click()
    return file
  }

  /** The real campaigns, then the demos. */
  campaignFiles = () =>
    [this.folder, this.demos]
      .filter((folder) => fs.existsSync(folder))
      .flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))
      .filter((file) => file.endsWith('.safehouse'))

  /** The campaign as it is on disk, through the command line's `export`. */
  exported = (file = this.campaignFiles()[0]) => JSON.parse(cli('export', file).stdout).campaign
}

export const cli = (...args: string[]) =>
  spawnSync(process.execPath, [path.join(ROOT, 'build/cli.js'), ...args], {
    // Playwright forces colour on its workers, and Node warns if the user has turned it off.
    env: { ...process.env, FORCE_COLOR: undefined },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })

/** Gives each test a launched `app`, and fails it if the page reported any error. */
export const test = base.extend<{ app: App }, { display: void }>({
  display: [ownDisplay, { scope: 'worker', auto: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this
  app: async ({}, use, info) => {
    const app = new App()
    await app.launch()
    await use(app)
    if (info.status !== info.expectedStatus) {
      await app.page.screenshot({ path: info.outputPath('failure.png') }).catch(() => {})
    }
    await app.quit()
    fs.rmSync(app.scratch, { recursive: true, force: true, maxRetries: 5 })
    expect(app.errors).toEqual([])
  },
})

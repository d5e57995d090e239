import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import type { Game } from '@shared/core/game'
import { whenPainted } from './painted'
import { APP, busiestOf, campaignFile, launchOptions, type Size } from './setting'

export const TAPS = 40
export const WARM_UP = 3
/** Long enough for the last tap's transitions to end. */
const REST_MS = 100

/** Puts the mouse down on a button, and waits. */
export async function press(button: Locator): Promise<void> {
  await button.scrollIntoViewIfNeeded()
  const box = await button.boundingBox()
  if (!box) throw new Error('The button is not on screen')
  const { mouse } = button.page()
  await mouse.move(box.x + box.width / 2, box.y + box.height / 2)
  await mouse.down()
  // Some of the rest is random, so that taps fall at every point of a frame.
  await sleep(REST_MS + Math.random() * 17)
}

/** From the release of the mouse button to the frame that shows the action as saved, or has `shows`. */
export async function timeTap(button: Locator, shows?: string): Promise<number> {
  const page = button.page()
  await press(button)
  await page.evaluate(`window.timed = new Promise((resolve) => {
    addEventListener('pointerup', async ({ timeStamp }) => {
      if (${!shows}) await new Promise((sent) => new MutationObserver(sent).observe(document.body, { attributes: true }))
      resolve(await (${whenPainted})(${JSON.stringify(shows ?? 'body[data-pending="0"]')}) - performance.timeOrigin - timeStamp)
    }, { once: true, capture: true })
  }), null`)
  await page.mouse.up()
  return page.evaluate('window.timed')
}

export const UNDO = 'header [aria-label^=Undo]'

/** One tap on the game's busiest screen, and its undoing. */
export const tapAndUndo = async (game: Game, page: Page) => ({
  tap: await timeTap(await busiestOf(game).nextTap(page)),
  undo: await timeTap(page.locator(UNDO)),
})

/** Several apps that are open side by side, so that their samples can alternate. */
export class Windows {
  private readonly running: ElectronApplication[] = []

  constructor(private readonly folder: string) {}

  async open(profile: string, main: string, ...files: string[]): Promise<Page> {
    const electron = await _electron.launch(launchOptions(this.folder, profile, main, ...files))
    this.running.push(electron)
    const page = await electron.firstWindow()
    await page.locator('main button').first().waitFor()
    // Each window has a corner of the screen, and goes on drawing where another covers it.
    await electron.evaluate(({ BrowserWindow }, place) => {
      const [window] = BrowserWindow.getAllWindows()
      window?.webContents.setBackgroundThrottling(false)
      window?.setPosition((place % 2) * 550, (place >> 1) * 280)
    }, this.running.length - 1)
    return page
  }

  /** Opens a copy of one of the benchmark's campaigns. */
  async openCopy(game: Game, size: Size, name: string = size) {
    const file = path.join(this.folder, `tapped-${name}.safehouse`)
    // An earlier part played in a file of this name, and the app would offer that play back.
    for (const stale of [`${game.id}-${name}`, 'Backups']) {
      fs.rmSync(path.join(this.folder, stale), { recursive: true, force: true })
    }
    fs.copyFileSync(campaignFile(this.folder, game, size), file)
    return { file, page: await this.open(`${game.id}-${name}`, APP, file) }
  }

  async close(): Promise<void> {
    for (const electron of this.running) await electron.close()
  }
}

import type { Locator, Page } from '@playwright/test'
import type { App } from './app'

const CONTROL = 2

/** Presses a key and holds it, so that the system repeats it. */
export async function hold(app: App, key: string) {
  for (let repeats = 0; repeats < 5; repeats++) {
    await app.page.keyboard.down(key)
    await app.saved()
  }
  await app.page.keyboard.up(key)
}

/** Two clicks at one spot. The first is saved, and may change the screen, before the second. */
export async function doubleTap(app: App, target: Locator) {
  await target.hover()
  for (const clickCount of [1, 2]) {
    await app.page.mouse.down({ clickCount })
    await app.page.mouse.up({ clickCount })
    await app.saved()
  }
}

/** A key as another layout or an input method reports it, which Playwright's keyboard cannot. */
export async function pressAs(app: App, key: string, code: string, keyCode: number, ctrl = false) {
  const devtools = await app.page.context().newCDPSession(app.page)
  const event = { key, code, windowsVirtualKeyCode: keyCode, modifiers: ctrl ? CONTROL : 0 }
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...event })
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event })
  await app.saved()
}

/** Drags with a finger, in small steps. */
export async function touchDrag(page: Page, target: Locator, by: { x: number; y: number }) {
  const devtools = await page.context().newCDPSession(page)
  const box = await target.boundingBox()
  const at = (part: number) => [
    { x: box.x + box.width / 2 + by.x * part, y: box.y + box.height / 2 + by.y * part },
  ]
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) })
  for (let step = 1; step <= 10; step++) {
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: at(step / 10),
    })
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

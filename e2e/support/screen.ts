import AxeBuilder from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'
import type { App } from './app'

/** axe finds nothing on the screen as it is, in either theme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(
        (node) => `${colorScheme} ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`,
      ),
    )
    expect(found).toEqual([])
  }
}

const overflowOf = (page: Page) =>
  page.getByRole('main').evaluate((main) => ({
    across: Math.max(main.scrollWidth - main.clientWidth, document.body.scrollWidth - innerWidth),
    down: main.scrollHeight - main.clientHeight,
  }))

/** The whole screen is in view. */
export const expectNoScrolling = (page: Page) =>
  expect.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 })

/** A small or zoomed window may scroll down, but never sideways. */
export const expectNoSidewaysScrolling = (page: Page) =>
  expect.poll(async () => (await overflowOf(page)).across).toBe(0)

/** The screen in view stays usable in a 1024×700 window and at 200% zoom. */
export async function expectUsableWhenSmall(app: App) {
  await app.resize(1024, 700)
  await expectNoSidewaysScrolling(app.page)
  await app.resize(1366, 768)
  await app.zoom(2)
  await expectNoSidewaysScrolling(app.page)
  await app.zoom(1)
}

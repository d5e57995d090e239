import { expect, type App } from '../support/app'
import { expectAccessible } from '../support/screen'

export const GAME = 'Infection Warning'

/** A user at the laptop, whose taps are counted. */
export function seatAt(app: App) {
  const now = () => app.page.getByRole('region', { name: 'Now' })
  const dialog = () => app.page.getByRole('dialog').last()
  const seat = {
    taps: 0,
    now,
    dialog,
    async tap(name: string | RegExp, within = app.page.getByRole('main')) {
      seat.taps++
      await within.getByRole('button', { name, exact: true }).click()
      await app.saved()
    },
    async dice(...faces: number[]) {
      for (const face of faces) await seat.tap(String(face), now())
    },
    press: app.press,
    async menu(button: string, item: string | RegExp) {
      await seat.tap(button)
      await app.page.getByRole('menuitem', { name: item }).click()
      await app.saved()
    },
    choose: (name: string | RegExp) => app.page.getByRole('radio', { name, exact: true }).check(),
    sees: (headline: string) =>
      expect(now().getByRole('heading', { level: 2 })).toHaveText(headline),
    card: (name: string) =>
      app.page.getByRole('button', { name: new RegExp(`^${name} (played by .* )?FA \\d+ ·`) }),
    /** Each Survivor has FA 5, NFA 5 and a pistol. */
    async makeGroup(names: string[]) {
      await app.newCampaign(
        GAME,
        'Tuesday',
        names.map((name) => `${name}’s player`),
      )
      await app.go('Survivors')
      for (const name of names) {
        await seat.tap('New Survivor')
        await dialog().getByLabel('Name').fill(name)
        await seat.tap('Save')
      }
    },
    /** Fixes the d10s that the app will roll next. */
    loadDice: (faces: number[]) =>
      app.page.evaluate((loaded) => {
        Math.random = () => ((loaded.shift() ?? 1) - 0.5) / 10
      }, faces),
    accessible: () => expectAccessible(app.page),
  }
  return seat
}

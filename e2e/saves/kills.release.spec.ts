import { rollDie, seeded } from '@shared/core/dice'
import { cli, expect, test } from '../support/app'
import { CAMPAIGN } from './journals'

test('all that was on screen is back after each of ten kills in mid-play', async ({ app }) => {
  const random = seeded(10)
  await CAMPAIGN.begin(app)
  for (let kill = 0; kill < 10; kill++) {
    // The page adds players as fast as they are shown, and reports each count that it has shown.
    let shown = await CAMPAIGN.added(app).count()
    const enough = shown + rollDie(10, random)
    const hasEnough = app.page.waitForEvent('console', (line) => Number(line.text()) >= enough)
    app.page.on('console', (line) => (shown = Number(line.text())))
    await app.page.getByLabel('New player').evaluate((field: HTMLInputElement) => {
      const count = () => document.querySelectorAll('[aria-label=Players] > li').length
      let last = -1
      setInterval(() => {
        if (count() === last) return
        console.log((last = count()))
        field.value = `Sam ${last}`
        field.dispatchEvent(new Event('input'))
        field.form.requestSubmit()
      })
    })
    const pid = await app.electron.evaluate(() => process.pid)
    await hasEnough
    await app.kill(pid)
    await app.launch(CAMPAIGN.file(app))
    await CAMPAIGN.show(app)
    await CAMPAIGN.added(app)
      .nth(shown - 1)
      .waitFor()
  }
  expect(cli('check', CAMPAIGN.file(app)).status).toBe(0)
})

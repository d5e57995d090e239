import { GAMES } from '@shared/games/list'
import { expect, test } from '../support/app'
import { expectAccessible, expectUsableWhenSmall } from '../support/screen'

test('an empty profile’s screens say what to do next, and pass axe', async ({ app }) => {
  const { page } = app
  await expect(page.getByText('Start a campaign, or try a demo')).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('ControlOrMeta+n')
  await page.getByLabel('Campaign name').waitFor()
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  const advice = {
    Overview: 'Nobody has joined yet',
    Chronicle: 'The story has yet to begin',
    Log: 'Nothing has happened yet',
  }
  for (const [screen, text] of Object.entries(advice)) {
    await app.go(screen)
    await expect(page.getByText(text)).toBeVisible()
    await expectAccessible(page)
  }
})

for (const game of GAMES) {
  test(`the shared screens of a ${game.name} campaign pass axe, and fit a small or zoomed window`, async ({
    app,
  }) => {
    const { page } = app
    await app.openDemo(game.name)
    for (const screen of ['Overview', 'Chronicle', 'Rulings', 'Log', 'Collection', 'Home']) {
      await app.go(screen)
      await expect(page.getByRole('link', { name: screen, exact: true })).toHaveAttribute(
        'aria-current',
        'page',
      )
      await expectAccessible(page)
      await expectUsableWhenSmall(app)
    }
  })
}

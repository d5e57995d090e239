import { expect, type App } from '../support/app'

/** The tracker, by the names that are on screen. */
export function arena(app: App) {
  const button = (name: string | RegExp) =>
    app.page.getByRole('main').getByRole('button', { name, exact: typeof name === 'string' })
  const board = (name: string) => button(`${name}’s board`)
  return {
    button,
    board,
    async hit(target: string, damage: number) {
      await board(target).click()
      await button(new RegExp(`^${damage} damage`)).click()
      await app.saved()
    },
    async endTurn() {
      await button(/^End turn/).click()
      await app.saved()
    },
    async option(name: string) {
      await button('Options').click()
      await app.page.getByRole('menuitem', { name }).click()
    },
    expectTurn: (name: string) =>
      expect(app.page.getByRole('heading', { name: `${name}’s turn` })).toBeVisible(),
    track: () => app.page.getByRole('img', { name: /^Killshot track/ }),
  }
}

export const PLAYERS = ['Ann', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay']
const CAST = ['Violet', 'Sprog', 'Banshee', 'Dozer', ':D-struct-0R', 'Echo']

export const step = (app: App, name: string) =>
  app.page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click()

/** A five-skull match: Ann is Violet and starts, then Sprog, Banshee and Dozer. */
export async function startMatch(app: App, { players = 4, choose = [] as string[] } = {}) {
  const { page } = app
  await app.newCampaign('Adrenaline', 'League', PLAYERS.slice(0, players))
  await app.go('Play')
  for (const name of ['5', ...choose]) await page.getByRole('radio', { name }).check()
  await step(app, 'Characters')
  await page.getByRole('radio', { name: 'Enter what was dealt' }).check()
  for (const [seat, player] of PLAYERS.slice(0, players).entries()) {
    await page.getByLabel(`${player}’s character`).selectOption({ label: CAST[seat] })
  }
  await page.getByRole('button', { name: 'Start the match' }).click()
  await page.getByRole('heading', { name: 'Match 1' }).waitFor()
  return arena(app)
}

/** Opens the editor of one of a character's cards, while more than one is not typed in. */
export async function typeIn(app: App, character: string, card: string) {
  await app.page.getByRole('button', { name: `Type in ${character}’s cards` }).click()
  await app.page.getByRole('menuitem', { name: card }).click()
}

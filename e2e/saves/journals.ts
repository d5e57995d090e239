import path from 'node:path'
import { GAMES } from '../../shared/games/list'
import { expect, type App } from '../support/app'

export const [GAME] = GAMES
const game = GAMES.find(({ collection }) => collection.some(isCopied))
const kind = game.collection.find(isCopied)

function isCopied({ builtIn, duplicate, blank }) {
  return builtIn.length && duplicate && blank
}

export const press = (app: App, name: string | RegExp) =>
  app.page.getByRole('button', { name, exact: true }).click()

/** Each journal, with a screen on which one act adds one thing that can be counted. */
let added = 0

export const CAMPAIGN = {
  which: 'campaign',
  async begin(app: App) {
    await app.newCampaign(GAME.name, 'Tuesday')
    await this.show(app)
  },
  async show(app: App) {
    await app.go('Overview')
    await app.page.getByRole('radio', { name: 'Players' }).check()
  },
  file: (app: App) => path.join(app.folder, 'Tuesday.safehouse'),
  added: (app: App) => app.page.getByRole('list', { name: 'Players' }).getByRole('listitem'),
  async add(app: App) {
    // Each name is another's, so that none is questioned.
    await app.page.getByLabel('New player').fill(`Sam ${++added}`)
    await press(app, 'Add player')
    await app.saved()
  },
}

export const COLLECTION = {
  which: 'collection',
  begin: (app: App) => COLLECTION.show(app),
  async show(app: App) {
    await app.go('Collection')
    await app.page
      .getByRole('group', { name: game.name })
      .getByRole('button', { name: new RegExp(`^${kind.plural}`, 'i') })
      .click()
  },
  file: (app: App) => path.join(app.folder, 'Collection.safehouse-collection'),
  added: (app: App) => app.page.getByRole('button', { name: /^Delete /, includeHidden: true }),
  async add(app: App) {
    await app.page
      .getByRole('button', { name: /^Duplicate / })
      .last()
      .click()
    await press(app, 'Save')
    await app.saved()
  },
}

export async function withTwoActions(app: App, journal: typeof CAMPAIGN) {
  await journal.begin(app)
  for (const count of [1, 2]) {
    await journal.add(app)
    await expect(journal.added(app)).toHaveCount(count)
  }
  return journal.file(app)
}

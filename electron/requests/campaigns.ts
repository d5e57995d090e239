import { dialog } from 'electron'
import { commitOrThrow, type CampaignJournal } from '@shared/campaign/driver'
import { beginCampaign, beginNextSeason } from '@shared/campaign/season/begin'
import { rulingsSchema, withDefaults } from '@shared/core/rulings'
import { gameOf } from '@shared/games/list'
import { unreadable } from '@shared/journal/unreadable'
import { bytesOf } from '../files/disk'
import { newOrigin } from '../files/origin'
import { now } from '../files/save-file'
import { openCopyAt, openDemo } from '../host/copies'
import { copyOf } from '../host/copy-of'
import { describeFailure } from '../host/file-holder'
import { required, type Handlers, type Services } from './handlers'

export const CAMPAIGN_FILTERS = [
  { name: 'Safehouse campaigns', extensions: ['safehouse'] },
  { name: 'All files', extensions: ['*'] },
]

/** Making, copying and opening campaigns. */
export function campaignHandlers({ host, drafts, window }: Services) {
  const { library } = host
  const add = ({ state, contents }: CampaignJournal) =>
    host.inTurn(() => library.addCampaign(state.title, bytesOf(contents.lines)))
  const open = (file: string) => host.inTurn(() => library.openCampaign(file))

  return {
    create({ game, title, players, length, rulings = {} }) {
      const table = gameOf({ game }).rulings
      const journal = beginCampaign(gameOf({ game }), title, newOrigin(), {
        rulings: withDefaults(table, rulingsSchema(table).parse(rulings)),
        ...(length && { length }),
      })
      for (const name of players) {
        const command = { type: 'add-player', id: crypto.randomUUID(), name }
        commitOrThrow(journal, journal.prepare(command, now()))
      }
      return add(journal)
    },

    async nextSeason({ title, keepsRoster }) {
      const last = await host.inTurn(() => required(library.campaign.file).journal)
      return add(beginNextSeason(last, title, newOrigin(), keepsRoster))
    },

    async openDemo({ game, reset }) {
      const opening = await host.inTurn(() => openDemo(library, gameOf({ game }), reset))
      if (reset && opening.status === 'open') drafts.remove(opening.path)
      return opening
    },

    open: ({ path }) =>
      library.folder.knows(path)
        ? open(path)
        : describeFailure(path, unreadable('That file is not in your list. Use Open to find it.')),

    async openChosen() {
      const options = { defaultPath: library.folder.path, filters: CAMPAIGN_FILTERS }
      const chosen = await dialog.showOpenDialog(window, { ...options, properties: ['openFile'] })
      return chosen.filePaths[0] ? open(chosen.filePaths[0]) : null
    },

    duplicate: () =>
      host.inTurn(() => {
        const { title, bytes } = copyOf(required(library.campaign.file).journal.contents, 'copy')
        return library.addCampaign(title, bytes)
      }),

    openCopyAt: ({ seq }) =>
      host.inTurn(() => openCopyAt(library, required(library.campaign.file).journal, seq)),
  } satisfies Partial<Handlers>
}

import path from 'node:path'
import { dialog } from 'electron'
import type { Request } from '@shared/protocol/ipc'
import { listBackups } from '../files/backups'
import { failed } from '../host/housekeeping'
import { CAMPAIGN_FILTERS } from './campaigns'
import { required, type Handlers, type Services } from './handlers'

/** Only a join needs the random players and demos that come with the games' tools. */
const joining = () => import('../host/joining')

/** Choosing another copy of the open campaign, seeing what it has, and bringing it in. */
export function joiningHandlers({ host, window }: Services) {
  const { library } = host
  let chosen: string | undefined

  async function pathOf(source: Request<'chooseCopy'>): Promise<string | undefined> {
    const own = required(library.campaign.file).path
    switch (source.type) {
      case 'in-its-place':
        return own
      case 'listed':
        return library.folder.knows(source.path) ? source.path : undefined
      case 'backup':
        return listBackups(own).find(({ name }) => name === source.name)?.path
      case 'any': {
        const { filePaths } = await dialog.showOpenDialog(window, {
          title: 'Choose the other copy',
          defaultPath: path.dirname(own),
          filters: CAMPAIGN_FILTERS,
          properties: ['openFile'],
        })
        return filePaths[0]
      }
    }
  }

  return {
    async chooseCopy(source) {
      chosen = await pathOf(source)
      return chosen ? path.basename(chosen) : null
    },
    previewJoin: ({ answers }) =>
      host
        .inTurn(async () => (await joining()).previewJoin(library, required(chosen), answers))
        .catch(failed),
    joinCopy: ({ answers }) =>
      host
        .inTurn(async () => (await joining()).joinCopy(library, required(chosen), answers))
        .catch(failed),
    haveDiverged: async ({ paths }) =>
      paths.every((file) => library.folder.knows(file)) &&
      (await joining()).haveDiverged(paths).catch(() => false),
  } satisfies Partial<Handlers>
}

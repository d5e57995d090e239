import path from 'node:path'
import { dialog, shell } from 'electron'
import type { Opening, Request } from '@shared/protocol/ipc'
import { freeSavePath } from '../files/backups'
import { CAMPAIGN_EXTENSION } from '../files/names'
import {
  backupsOnOffer,
  bringBack,
  decided,
  keepVersion,
  restore,
  startAfresh,
} from '../host/restoring'
import { CAMPAIGN_FILTERS } from './campaigns'
import { required, type Handlers, type Services } from './handlers'

/** Ways to go on when a file is damaged, lost or cannot be written. None overwrites play. */
export function recoveryHandlers({ host, window }: Services) {
  const { library } = host

  /** The open file, unless the page names a campaign that is listed or has just failed to open. */
  function pathOf({ which, path: named }: Request<'reveal'>): string {
    if (which === 'collection') return library.folder.collectionPath
    const { file, failure } = library.campaign
    if (!named) return required(file).path
    const isKnown = named === file?.path || named === failure?.path || library.folder.knows(named)
    return required(isKnown ? named : null)
  }

  async function reopen({ which }: Request<'reopen'>): Promise<Opening> {
    const file = pathOf({ which })
    const held = library.holder(which).file
    const ours = held?.isOnlyInMemory() && held.journal.contents.lines
    const opening = await (which === 'campaign'
      ? library.openCampaign(file)
      : library.openCollection())
    return ours ? decided(library, file, opening, ours) : opening
  }

  async function chooseFolder(): Promise<Opening | null> {
    const chosen = await dialog.showOpenDialog(window, {
      title: 'Choose a folder for your campaigns and collection',
      defaultPath: library.folder.path,
      properties: ['openDirectory', 'createDirectory'],
    })
    const [folder] = chosen.filePaths
    return folder ? host.inTurn(() => library.moveTo(folder)) : null
  }

  async function relocateCampaign(): Promise<Opening | null> {
    const file = required(library.campaign.file)
    const { filePath } = await dialog.showSaveDialog(window, {
      title: 'Go on in a new file',
      defaultPath: library.newCampaignPath(file.journal.state.title),
      filters: CAMPAIGN_FILTERS,
    })
    if (!filePath) return null
    // The chosen name may be the newer file that stopped the save, so it is never overwritten.
    const stem = path.basename(filePath, CAMPAIGN_EXTENSION)
    return host.inTurn(() =>
      library.addCampaignAt(
        freeSavePath(path.dirname(filePath), stem, CAMPAIGN_EXTENSION),
        file.bytes,
      ),
    )
  }

  return {
    chooseFolder,
    relocate: ({ which }) => (which === 'campaign' ? relocateCampaign() : chooseFolder()),
    reopen: (request) => host.inTurn(() => reopen(request)),
    reveal: (request) => shell.showItemInFolder(pathOf(request)),
    listBackups: (request) =>
      host.inTurn(() => backupsOnOffer(library, request.which, pathOf(request))),
    keepVersion: ({ which }) => host.inTurn(() => keepVersion(library, which)),
    startAfresh: () => host.inTurn(startAfresh),
    restore: (request) =>
      host.inTurn(() => restore(library, request.which, pathOf(request), request.name)),

    recover({ which }) {
      const { path: file, read } = required(library.holder(which).failure)
      const from = { file, lines: required(read.intact) }
      return host.inTurn(() => bringBack(library, which, from, 'recovered'))
    },
  } satisfies Partial<Handlers>
}

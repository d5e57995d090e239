import { shell } from 'electron'
import type { Done, Request } from '@shared/protocol/ipc'
import { amend, discard, duplicate, failed, moveHere } from '../host/housekeeping'
import type { Handlers, Services } from './handlers'

/** The list on Home, and what can be done to a campaign from there. */
export function homeHandlers({ host, settings, drafts }: Services) {
  const { library } = host
  const { folder } = library

  /** The page may name only a file that is in the list. */
  const onListed = <Reply>(file: string, task: () => Promise<Reply>) =>
    host
      .inTurn(() => {
        if (!folder.knows(file)) throw new Error('That file is no longer in your list.')
        return task()
      })
      .catch(failed)

  /** A change to the open campaign goes through the host, so that every window hears of it. */
  async function amendCampaign({ path, command }: Request<'amendCampaign'>): Promise<Done> {
    const { file, generation } = library.campaign
    if (file?.path !== path) return onListed(path, () => amend(library, path, command))
    const reply = await host.dispatch('laptop', { which: 'campaign', generation, command })
    return reply.ok ? { ok: true } : { ok: false, message: reply.message }
  }

  return {
    listCampaigns: () =>
      host.inTurn(() => {
        library.dropStrays()
        return {
          folder: folder.path,
          isFolderMissing: folder.isMissing,
          isFolderClosed: folder.isClosed,
          wereSettingsLost: settings.values.wasDamaged,
          files: folder.list(),
        }
      }),
    summarise: ({ path }) => library.summarise(path),
    forget: ({ path }) =>
      host.inTurn(() => {
        folder.forget(path)
        drafts.remove(path)
        library.dropStrays()
      }),
    acceptSettings: () => settings.update({ wasDamaged: false }),
    amendCampaign,
    copyCampaign: ({ path }) => onListed(path, () => duplicate(library, path)),
    moveCampaign: ({ path }) =>
      onListed(path, async () => {
        const moved = await moveHere(library, path)
        if (moved.ok) drafts.move(path, moved.to)
        return moved
      }),
    deleteCampaign: ({ path }) =>
      onListed(path, async () => {
        const deleted = await discard(library, path, (file) => shell.trashItem(file))
        if (deleted.ok) drafts.remove(path)
        return deleted
      }),
  } satisfies Partial<Handlers>
}

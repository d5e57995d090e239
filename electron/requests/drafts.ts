import type { Handlers, Services } from './handlers'

/** Half-typed forms. Only a campaign that is open or in the list can have any. */
export function draftHandlers({ host, drafts }: Services) {
  const { campaign, folder } = host.library
  return {
    listDrafts: () => host.inTurn(() => drafts.keepOnly(folder.list().map(({ path }) => path))),
    keepDraft({ owner, key, draft }) {
      const isKnown = owner === null || owner === campaign.file?.path || folder.knows(owner)
      if (isKnown) drafts.put(owner, key, draft)
    },
  } satisfies Partial<Handlers>
}

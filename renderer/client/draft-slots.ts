import { isEqual } from '@shared/core/is-equal'
import type { DraftOwner, StoredDrafts } from '@shared/protocol/drafts'
import { request } from './bridge'
import type { DraftSlot } from './draft'

/** The page's copy of the drafts that main keeps, so that a form has its draft as it opens. */
let byOwner = new Map<DraftOwner, StoredDrafts>()

/** Call it at launch, and whenever main has moved or removed a campaign's drafts. */
export async function loadDrafts(): Promise<void> {
  const files = await request('listDrafts')
  byOwner = new Map(files.map(({ owner, drafts }) => [owner, drafts]))
}

export function draftSlot(owner: DraftOwner, key: string): DraftSlot {
  const read = () => byOwner.get(owner)?.[key]
  return {
    read,
    write(draft) {
      if (isEqual(draft, read() ?? null)) return
      const drafts = byOwner.get(owner) ?? {}
      if (draft) drafts[key] = draft
      else delete drafts[key]
      byOwner.set(owner, drafts)
      void request('keepDraft', { owner, key, draft })
    },
  }
}

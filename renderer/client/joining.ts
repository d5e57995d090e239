import type { Request } from '@shared/protocol/ipc'
import { request } from './bridge'
import { useCampaignStore, useShellStore } from './stores'

/** Offers to bring another copy into the open campaign, in place of any dialog that set it aside. */
export async function offerJoin(source: Request<'chooseCopy'>): Promise<void> {
  const fileName = await request('chooseCopy', source)
  if (fileName === null) return
  Object.assign(useCampaignStore(), { unsaved: null, rescued: null })
  useShellStore().overlay = { name: 'join', fileName, isInItsPlace: source.type === 'in-its-place' }
}

import { useEventListener } from '@vueuse/core'
import { onUnmounted, ref, watch } from 'vue'
import type { Summary } from '@shared/campaign/reports/summary'
import type { CampaignFile, Listing } from '@shared/protocol/ipc'
import { loadDrafts } from '../../client/draft-slots'
import { useCollectionStore } from '../../client/stores'

export interface ListedCampaign extends CampaignFile {
  /** Undefined until it is known; null if the file does not open. */
  summary?: Summary | null
  isOutOfReach?: boolean
}

export const titleOf = ({ summary, name }: ListedCampaign): string => summary?.title ?? name

/** Dexie loads on first use, which is after the first screen. */
const loadIndex = () => import('../../client/campaign-index')

/** Drops the page's summary and drafts of a campaign that main has deleted, moved or reset. */
export async function forgetLocally(path: string): Promise<void> {
  await (await loadIndex()).dropFromIndex([path])
  await loadDrafts()
}

/** The files come from main. Their summaries are cached, and read afresh when a file has changed. */
export function useCampaignList() {
  const listing = ref<(Omit<Listing, 'files'> & { files: ListedCampaign[] }) | null>(null)
  const collection = useCollectionStore()
  let isShown = true
  onUnmounted(() => (isShown = false))

  async function refresh(): Promise<void> {
    const index = await loadIndex()
    const { listing: listed, rows: cache } = await index.listWithSummaries()
    const files = listed.files.map((file) => ({ ...file, summary: cache.get(file.path)?.summary }))
    listing.value = { ...listed, files }
    void summarise(listing.value.files.filter((one) => index.hasChanged(one, cache.get(one.path))))
  }

  async function summarise(campaigns: ListedCampaign[]): Promise<void> {
    const { reindex } = await loadIndex()
    for (const campaign of campaigns) {
      if (!isShown) return
      const read = await reindex(campaign)
      if (read === 'out of reach') campaign.isOutOfReach = true
      else campaign.summary = read?.summary ?? null
    }
  }

  void refresh()
  useEventListener('focus', refresh)
  // The collection is opened anew whenever the folder is found again, or changed.
  watch(() => collection.state, refresh)
  return { listing, refresh }
}

import { useEventListener } from '@vueuse/core'
import { onUnmounted, ref, watch } from 'vue'
import type { Summary } from '@shared/campaign/reports/summary'
import type { CampaignFile, Listing } from '@shared/protocol/ipc'
import { request } from '../../client/bridge'
import type { database } from '../../client/database'
import { loadDrafts } from '../../client/draft-slots'
import { useCollectionStore } from '../../client/stores'

export interface ListedCampaign extends CampaignFile {
  /** Undefined until it is known; null if the file does not open. */
  summary?: Summary | null
}

export const titleOf = ({ summary, name }: ListedCampaign): string => summary?.title ?? name

const stampOf = ({ modified, size }: CampaignFile) => `${modified}/${size}`

/** Dexie loads on first use, which is after the first screen. A failure gives `undefined`. */
const withDatabase = <T>(use: (opened: typeof database) => Promise<T>): Promise<T | undefined> =>
  import('../../client/database').then(({ database }) => use(database)).catch(() => undefined)

/** Drops the page's summary and drafts of a campaign that main has deleted, moved or reset. */
export async function forgetLocally(path: string): Promise<void> {
  await withDatabase(({ summaries }) => summaries.delete(path))
  await loadDrafts()
}

/** The files come from main. Their summaries are cached, and read afresh when a file has changed. */
export function useCampaignList() {
  const listing = ref<(Omit<Listing, 'files'> & { files: ListedCampaign[] }) | null>(null)
  const collection = useCollectionStore()
  let isShown = true
  onUnmounted(() => (isShown = false))

  async function refresh(): Promise<void> {
    const [listed, rows = []] = await Promise.all([
      request('listCampaigns'),
      withDatabase(({ summaries }) => summaries.toArray()),
    ])
    const cache = new Map(rows.map((row) => [row.path, row]))
    const files = listed.files.map((file) => ({ ...file, summary: cache.get(file.path)?.summary }))
    listing.value = { ...listed, files }
    const stale = listing.value.files.filter(
      (file) => file.modified !== null && cache.get(file.path)?.stamp !== stampOf(file),
    )
    void summarise(stale)
  }

  async function summarise(campaigns: ListedCampaign[]): Promise<void> {
    for (const campaign of campaigns) {
      if (!isShown) return
      const { path } = campaign
      const summary = await request('summarise', { path })
      campaign.summary = summary
      void withDatabase(({ summaries }) =>
        summaries.put({ path, stamp: stampOf(campaign), summary }),
      )
    }
  }

  void refresh()
  useEventListener('focus', refresh)
  // The collection is opened anew whenever the folder is found again, or changed.
  watch(() => collection.state, refresh)
  return { listing, refresh }
}

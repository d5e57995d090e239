import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignCommand } from '@shared/campaign/commands'
import type { JoinReport } from '@shared/campaign/joining/join'
import type { Collection, CollectionCommand } from '@shared/collection/collection'
import { SHOWING_PLAY } from '@shared/core/showing'
import type { OpenJournal, PhonesStatus, Preferences } from '@shared/protocol/ipc'
import { journalStore } from './journal-store'
import { router } from './router'

export const useCampaignStore = defineStore('campaign', () =>
  journalStore<Campaign, CampaignCommand>('campaign'),
)

export const useCollectionStore = defineStore('collection', () =>
  journalStore<Collection, CollectionCommand>('collection'),
)

export const useJournal = (which: OpenJournal) =>
  which === 'campaign' ? useCampaignStore() : useCollectionStore()

export type Overlay =
  | { name: 'new'; game?: string }
  | { name: 'print'; parts?: string[]; matchId?: string; onlyId?: string; setup?: unknown }
  | { name: 'help'; page?: string }
  | { name: 'search' }
  | { name: 'keys' }
  | { name: 'phones' }
  | { name: 'join'; fileName: string; isInItsPlace?: boolean; done?: JoinReport }
  | { name: 'send' }

/** What belongs to the window rather than to a journal. */
export const useShellStore = defineStore('shell', () => {
  const isBooted = shallowRef(false)
  const preferences = shallowRef<Preferences>({})
  const region = shallowRef('')
  const overlay = shallowRef<Overlay | null>(null)
  const phones = shallowRef<PhonesStatus>({
    open: null,
    problem: null,
    networks: [],
    isCutOff: false,
    seats: [],
  })
  const showing = shallowRef(SHOWING_PLAY)
  /** From 0 to 1 while a large file is being opened. */
  const progress = shallowRef<number | null>(null)
  /** Undo acts on the journal of the screen in view. */
  const journalInView = computed((): OpenJournal | null => {
    const { path } = router.currentRoute.value
    if (path.startsWith('/campaign')) return 'campaign'
    return path.startsWith('/collection') ? 'collection' : null
  })
  return { isBooted, preferences, region, overlay, phones, showing, progress, journalInView }
})

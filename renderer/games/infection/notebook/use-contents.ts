import { computed } from 'vue'
import { matchesInPlay } from '@shared/campaign/campaign'
import { viewOf } from '@shared/campaign/view'
import { contentsOf, entriesOfJourneys } from '@shared/games/infection/notebook/contents'
import { wordsOf } from '@shared/games/infection/notebook/entry'
import type { Infection } from '@shared/games/infection/types'
import type { FoundPage } from '@renderer/kit/contract'
import { useOpenCampaign } from '@renderer/kit/use-campaign'
import { wizardDraft } from '@renderer/kit/use-draft'
import { useNotebook } from '@renderer/kit/use-notebook'
import { shareWithin } from '@renderer/ui/share-within'
import { JourneyDraft } from '../parts/drafts'
import { useCover } from '../parts/use-cover'

function createContents() {
  const notebook = useNotebook()
  const stored = useOpenCampaign<Infection>().campaign
  const campaign = computed(() => viewOf(stored.value, 'recent'))
  const plan = wizardDraft('journey', JourneyDraft)?.route
  const sections = computed(() => contentsOf(campaign.value, notebook.pages.value, plan))
  const entries = computed(() => sections.value.flatMap((section) => section.entries))
  /** All that a Fight's strip needs. Reading `entries` works out the whole ledger. */
  const inPlay = computed(() =>
    entriesOfJourneys(matchesInPlay(stored.value).toReversed(), notebook.pages.value),
  )
  return { ...notebook, campaign, sections, entries, inPlay }
}

/** The notebook's pages, with all that it shows of the journeys and the group. */
export const [provideContents, useContents] = shareWithin(createContents)

/** While the notebook is covered, search finds nothing in it. */
export const searchablePages = (): FoundPage[] =>
  useCover().value
    ? []
    : createContents().entries.value.map((one) => ({ ...one, text: wordsOf(one) }))

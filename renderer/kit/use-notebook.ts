import { computed, shallowRef } from 'vue'
import { pagesOf, type PageFields } from '@shared/core/notebook'
import { useOpenCampaign } from './use-campaign'

/** The page that lies open. The tracker, the notebook's own screen and search all turn to it. */
export const openPageId = shallowRef<string | null>(null)

export function useNotebook() {
  const { campaign, dispatch } = useOpenCampaign()
  const stored = computed(() => campaign.value.notebook)
  return {
    pages: computed(() => pagesOf(stored.value)),
    write: (id: string, changes: Partial<PageFields>) =>
      dispatch({ type: 'write-page', id, changes }),
    remove: (id: string) => dispatch({ type: 'remove-page', id }),
  }
}

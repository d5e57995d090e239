import { computed } from 'vue'
import { playersOf, type PlannedMatch } from '@shared/campaign/campaign'
import { byId } from '@shared/core/by-id'
import { capitalised, listed } from '@shared/core/words'
import { router } from '../client/router'
import { useCollectionStore } from '../client/stores'
import { useOpenCampaign } from '../kit/use-campaign'

export function usePlan() {
  const { campaign, game } = useOpenCampaign()
  const collection = useCollectionStore()
  const own = (kindId: string) => Object.values(collection.state?.items[kindId] ?? {})
  const scenarios = computed(() => game.scenarios?.(own) ?? [])

  const scenarioName = (scenarioId: string | null) => byId(scenarios.value, scenarioId)?.name

  function describe({ title, scenarioId, playerIds }: PlannedMatch) {
    const scenario = scenarioName(scenarioId)
    const names = playersOf(campaign.value)
      .filter(({ id }) => playerIds.includes(id))
      .map(({ name, active }) => (active ? name : `${name} (dropped out)`))
    return {
      title: [title, scenario].filter(Boolean).join(' · ') || capitalised(game.words.match),
      players: listed(names),
    }
  }

  const setUp = (planned?: PlannedMatch) =>
    router.push({ path: '/campaign/setup', query: { plan: planned?.id } })

  return { scenarios, scenarioName, describe, setUp }
}

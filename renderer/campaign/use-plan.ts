import { computed } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import { roundsOf } from '@shared/campaign/season/rounds'
import { type Fixture } from '@shared/campaign/season/state'
import { byId } from '@shared/core/by-id'
import { capitalised, listed } from '@shared/core/words'
import { router } from '../client/router'
import { useCollectionStore } from '../client/stores'
import { useOpenCampaign } from '../kit/use-campaign'

export function usePlan() {
  const { campaign, game, dispatch } = useOpenCampaign()
  const collection = useCollectionStore()
  const own = (kindId: string) => Object.values(collection.state?.items[kindId] ?? {})
  const scenarios = computed(() => game.scenarios?.(own) ?? [])

  const scenarioName = (scenarioId: string | null) => byId(scenarios.value, scenarioId)?.name

  function describe({ title, scenarioId, playerIds, roundId }: Fixture) {
    const round = byId(roundsOf(campaign.value), roundId)?.name
    const scenario = scenarioName(scenarioId)
    const names = playersOf(campaign.value)
      .filter(({ id }) => playerIds.includes(id))
      .map(({ name, active }) => (active ? name : `${name} (dropped out)`))
    return {
      title:
        [...new Set([round, title, scenario])].filter(Boolean).join(' · ') ||
        capitalised(game.words.match),
      players: listed(names),
    }
  }

  const setUp = (planned?: Fixture) =>
    router.push({ path: '/campaign/setup', query: { plan: planned?.id } })

  async function end() {
    if (await dispatch({ type: 'end', ended: true })) await router.push('/campaign/closing')
  }

  return { scenarios, scenarioName, describe, setUp, end }
}

import { computed } from 'vue'
import { membersOf } from '@shared/games/infection/group'
import { byId } from '@shared/games/infection/lookups'
import { blankSheet, rollSheet, type Sheet } from '@shared/games/infection/sheet'
import type { Infection } from '@shared/games/infection/types'
import { newId, useCampaign } from '@renderer/campaign/use-campaign'

export function useGroup() {
  const tools = useCampaign<Infection>()
  const { campaign, editRoster } = tools
  const members = computed(() => membersOf(campaign.value.roster))
  const alive = computed(() => members.value.filter(({ dead }) => !dead))
  const save = (sheet: Sheet) => editRoster({ type: 'save', sheet })

  /** Gives a new Survivor to the first player who has none. */
  function claimed(sheet: Sheet): Sheet {
    const isFree = (id: string) => alive.value.every(({ playerId }) => playerId !== id)
    const player = campaign.value.players.find(({ id, active }) => active && isFree(id))
    return { ...sheet, playerId: player?.id ?? null }
  }

  // Quick taps wait their turn, so that each sees who the last one made.
  let rolling = Promise.resolve(true)
  function rollOne() {
    rolling = rolling.then(() => {
      const taken = members.value.map(({ name }) => name)
      return save(claimed(rollSheet(newId(), campaign.value.rulings, Math.random, taken)))
    })
  }

  return {
    ...{ ...tools, members, alive, save, rollOne },
    blank: () => claimed(blankSheet(newId(), campaign.value.rulings)),
    playerOf: ({ playerId }: Sheet) => byId(campaign.value.players, playerId)?.name ?? '',
  }
}

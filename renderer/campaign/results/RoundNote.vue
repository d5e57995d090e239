<script setup lang="ts">
import { computed } from 'vue'
import { plannedFor } from '@shared/campaign/ledger/add-match'
import { isAClub } from '@shared/campaign/season/desk'
import { proposedRound } from '@shared/campaign/season/round-rules'
import { roundsOf, roundWordOf } from '@shared/campaign/season/rounds'
import { byId } from '@shared/core/by-id'
import type { Side } from '@shared/core/result'
import { useOpenCampaign } from '../../kit/use-campaign'

/** Tells a club which round or night a result that is being typed in will join. */
const props = defineProps<{ sides: Side[]; planId: string | null; day: string; date?: string }>()
const { campaign, game } = useOpenCampaign()

const round = computed(() => {
  const { sides, planId, day, date: at = new Date().toISOString() } = props
  const fixture = plannedFor(campaign.value, planId, sides)
  const playerIds = sides.flatMap(({ playerId }) => playerId ?? [])
  return (
    byId(roundsOf(campaign.value), fixture?.roundId) ??
    proposedRound(campaign.value, { playerIds, day, at })
  )
})
</script>

<template>
  <p v-if="isAClub(campaign) && sides.length > 1" class="soft small">
    {{
      round ? `This result joins ${round.name}.` : `This result opens a new ${roundWordOf(game)}.`
    }}
  </p>
</template>

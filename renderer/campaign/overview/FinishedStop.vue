<script setup lang="ts">
import { computed } from 'vue'
import { finishedMatches } from '@shared/campaign/campaign'
import { headline, winners } from '@shared/campaign/headline'
import type { Match } from '@shared/core/game'
import { useOpenCampaign } from '../../kit/use-campaign'
import { dateOnly } from '../../ui/times'
import MatchMenu from '../results/MatchMenu.vue'
import AfterGameButton from './AfterGameButton.vue'
import TrailStop from './TrailStop.vue'

/** About what fits on a stop's one line, after the date. */
const WINNERS_ROOM = 60

const props = defineProps<{ match: Match }>()
const { campaign, game } = useOpenCampaign()

const outcome = computed(() => {
  const { result } = props.match
  if (!result) return ''
  const isADuel = game.seats.paired && result.sides.length === 2
  return isADuel ? headline(campaign.value, result) : winners(campaign.value, result, WINNERS_ROOM)
})
</script>

<template>
  <TrailStop
    when="past"
    :mark="match.number"
    :title="match.title"
    :text="`${dateOnly(match.startedAt)} · ${outcome}`"
    :to="`/campaign/chronicle/${match.id}`"
  >
    <AfterGameButton
      v-if="game.ledger?.afterGame"
      :match="match"
      :is-last="match === finishedMatches(campaign).at(-1)"
    />
    <MatchMenu :match="match" />
  </TrailStop>
</template>

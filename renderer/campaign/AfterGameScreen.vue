<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { matchOf } from '@shared/campaign/campaign'
import { afterGameOf } from '@shared/campaign/ledger/ledger'
import { router } from '../client/router'
import { lazy } from '../games/looks'
import { screensOf } from '../games/screens'
import { useOpenCampaign } from '../kit/use-campaign'

const props = defineProps<{ id: string }>()
const { campaign, game } = useOpenCampaign()
const { afterGame } = screensOf(game.id)
const match = computed(() => matchOf(campaign.value, props.id))
const isDue = computed(() => !!match.value && !!afterGameOf(campaign.value, match.value))

// Undoing the finish leads back to the tracker.
watchEffect(() => {
  if (match.value?.status === 'playing') void router.replace(`/campaign/play/${props.id}`)
  else if (!isDue.value) void router.replace('/campaign/overview')
})
</script>

<template>
  <component :is="lazy(afterGame)" v-if="afterGame && isDue" :match="match" />
</template>

<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '@shared/core/game'
import { lazy } from '../games/looks'
import { screensOf } from '../games/screens'
import { useOpenCampaign } from '../kit/use-campaign'
import { provideMatch } from '../kit/use-match'
import { muteKeysWithin } from '../ui/input/keys'

const props = defineProps<{ match: Match; isReplay?: boolean }>()
const tracker = lazy(screensOf(useOpenCampaign().game.id).tracker)
provideMatch(
  computed(() => props.match),
  props.isReplay,
)
if (props.isReplay) muteKeysWithin()
</script>

<template>
  <component :is="tracker" />
</template>

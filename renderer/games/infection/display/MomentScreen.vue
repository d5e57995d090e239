<script setup lang="ts">
import type { EndMoment, ResultMoment } from '@shared/campaign/reports/moments'
import type { PublicView } from '@shared/games/infection/match/views'
import type { JourneyMoment } from '@shared/games/infection/match/words/moments'
import { facesAtTheEnd, facesInResult } from './closing-faces'
import FatesScreen from './FatesScreen.vue'
import JourneyFlash from './JourneyFlash.vue'

defineProps<{ moment: JourneyMoment | ResultMoment<PublicView> | EndMoment }>()
</script>

<template>
  <FatesScreen
    v-if="moment.type === 'result'"
    :about="`Evacuation record · ${moment.campaignTitle}`"
    :title="moment.title"
    :faces="facesInResult(moment)"
    telling="rescue"
  />
  <FatesScreen
    v-else-if="moment.type === 'end'"
    about="The end of the road"
    :title="moment.campaignTitle"
    :faces="facesAtTheEnd(moment)"
    telling="campaign"
  />
  <JourneyFlash v-else :moment="moment" />
</template>

<script setup lang="ts">
import { computed } from 'vue'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import type { ToldProps } from '@renderer/kit/story-props'
import AppPanel from '@renderer/ui/AppPanel.vue'
import LineChart from '@renderer/ui/LineChart.vue'
import ArenaBroadcast from './ArenaBroadcast.vue'
import KillshotList from './KillshotList.vue'
import StoryHead from './StoryHead.vue'
import { tell } from './told-match'

const props = defineProps<ToldProps<Adrenaline>>()
const story = computed(() => tell(props.told))
</script>

<template>
  <div>
    <StoryHead :title="told.match.title" :about="story.about"><slot name="actions" /></StoryHead>
    <div v-if="story.placed.length" class="stage">
      <ArenaBroadcast :placed="story.placed" v-bind="story.victory" label="Result" />
    </div>
    <div v-if="story.chart" class="app-page columns">
      <AppPanel title="The killshots"><KillshotList :killshots="story.killshots" /></AppPanel>
      <AppPanel :title="story.chart.title"><LineChart :chart="story.chart" /></AppPanel>
    </div>
  </div>
</template>

<style scoped>
.stage {
  height: clamp(20rem, 100vh - 14rem, 46vw);
}
.app-page {
  min-height: 0;
  padding-bottom: 0;
}
</style>

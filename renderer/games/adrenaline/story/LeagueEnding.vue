<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import ArenaBroadcast from './ArenaBroadcast.vue'
import BroadcastTag from './BroadcastTag.vue'
import HonourBars from './HonourBars.vue'
import { placedInLeague, winnersOf } from './placed'
import StoryHead from './StoryHead.vue'

const props = defineProps<SeasonProps<Adrenaline>>()
const placed = computed(() => placedInLeague(props.season.table))
</script>

<template>
  <div class="ending game-ground">
    <StoryHead
      :title="season.campaign.title"
      :about="`The end, after ${plural(season.finished.length, 'match', 'matches')}`"
    >
      <slot name="actions" />
    </StoryHead>
    <section class="stage" :aria-label="season.top.title">
      <ArenaBroadcast
        v-if="placed.length"
        :placed="placed"
        :verb="winnersOf(placed).length > 1 ? 'share it' : 'wins it'"
        margin=""
        label="Standings"
      >
        <BroadcastTag :tag="season.top.title" :text="season.top.why" />
      </ArenaBroadcast>
      <BroadcastTag v-else class="nobody" :tag="season.top.title" :text="season.top.why" />
    </section>
    <HonourBars :honours="season.honours" />
  </div>
</template>

<style scoped>
.ending {
  display: grid;
  grid-template: auto minmax(20rem, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  min-height: min-content;
}
.nobody {
  margin: var(--space-6);
}
ul {
  padding: var(--space-3) var(--space-5);
  border-top: 3px solid var(--cyan);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { livesOf } from '@shared/games/infection/roster/lives'
import type { Infection } from '@shared/games/infection/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import TownScene from '../display/TownScene.vue'
import FateWall from '../parts/FateWall.vue'
import FitBox from '../parts/FitBox.vue'
import HonourNotes from './HonourNotes.vue'
import StoryHead from './StoryHead.vue'

const props = defineProps<SeasonProps<Infection>>()
const lives = computed(() => livesOf(props.season.campaign, props.season.finished))
</script>

<template>
  <div class="ending">
    <StoryHead
      :title="season.campaign.title"
      :about="`The end of the road · ${plural(season.finished.length, 'journey')}`"
    >
      <slot name="actions" />
    </StoryHead>
    <div class="below game-ground">
      <FitBox
        class="wall"
        :of="lives"
        :across="20"
        :least="0.85"
        :most="2"
        role="region"
        :aria-label="season.top.title"
        tabindex="0"
      >
        <FateWall :faces="lives" telling="campaign" />
      </FitBox>
      <TownScene class="town" />
      <HonourNotes class="notes" :honours="season.honours" />
    </div>
  </div>
</template>

<style scoped>
.ending,
.below {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  min-height: 100%;
}
.below {
  grid-template-rows: minmax(20rem, 1fr) auto;
  color: var(--notice-paper);
}
.wall {
  --snapshot: 8.2em;

  align-items: center;
  margin: var(--space-4) var(--space-5) 0;
}
.town,
.notes {
  grid-area: 2 / 1;
  align-self: end;
}
.town {
  height: clamp(9rem, 27vh, 18rem);
}
.notes {
  padding: var(--space-3) var(--space-5) var(--space-4);
}
</style>

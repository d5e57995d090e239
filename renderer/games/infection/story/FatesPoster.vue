<script setup lang="ts">
import { plural } from '@shared/core/words'
import { livesOf } from '@shared/games/infection/roster/lives'
import type { Infection } from '@shared/games/infection/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import FateWall from '../parts/FateWall.vue'
import FitBox from '../parts/FitBox.vue'
import CoverArt from './CoverArt.vue'
import HonourNotes from './HonourNotes.vue'
import PaperHead from './PaperHead.vue'

const props = defineProps<SeasonProps<Infection>>()
const { campaign, finished, isEnded, honours } = props.season
const lives = livesOf(campaign, finished)
const about = `${isEnded ? 'The end of the road' : 'The story so far'} · ${plural(finished.length, 'journey')}`
</script>

<template>
  <section class="sheet poster">
    <PaperHead class="head" :title="campaign.title" :about="about" />
    <FitBox class="wall" :of="lives" :across="20" :least="0.4" :most="2">
      <FateWall :faces="lives" :telling="isEnded ? 'campaign' : 'road'" />
    </FitBox>
    <HonourNotes class="notes" :honours="honours" />
    <CoverArt :season="season" />
  </section>
</template>

<style scoped>
.poster {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 2mm;
  height: var(--page-height);
}
.head {
  font-size: 16pt;
}
.wall {
  --snapshot: 7.6em;

  align-items: center;
}
.notes {
  padding-inline: 1mm;
}
</style>

<script setup lang="ts">
import { listed, plural } from '@shared/core/words'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import FittedName from '@renderer/ui/FittedName.vue'
import ArenaPodium from './ArenaPodium.vue'
import HonourBars from './HonourBars.vue'
import PaperScores from './PaperScores.vue'
import { placedInLeague } from './placed'

/** It is one page, however large the club. The Standings sheet has everyone. */
const MAX_ROWS = 12
const props = defineProps<SeasonProps<Adrenaline>>()
const { campaign, finished, top, honours, isEnded, table } = props.season
const placed = placedInLeague(table)
</script>

<template>
  <section class="sheet poster">
    <p class="top display one-line">
      <FittedName :text="`Adrenaline · ${campaign.title}`" />
      {{ plural(finished.length, 'match', 'matches') }}
    </p>
    <div v-if="placed.length" class="arena">
      <svg viewBox="-100 -60 200 100" aria-hidden="true">
        <path class="cyan" d="M-58 36-72 8-40-50H40L72 8 58 36" />
        <path class="pink" d="M-67 36-80 8-45-56H45L80 8 67 36" />
      </svg>
      <ArenaPodium :placed="placed" />
    </div>
    <div>
      <p class="title headline">{{ isEnded ? top.title : 'In the lead' }}</p>
      <h1 class="headline"><FittedName :text="listed(top.names)" :wrapped="0.5" /></h1>
      <p class="why display">{{ top.why }}</p>
    </div>
    <HonourBars class="honours" :honours="honours" />
    <div class="table">
      <PaperScores :placed="placed.slice(0, MAX_ROWS)" />
      <p v-if="placed.length > MAX_ROWS" class="soft small">
        The first {{ MAX_ROWS }} of {{ placed.length }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.poster {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  gap: 3mm;
  min-height: var(--page-height);
}
.top {
  font-size: 15pt;
  text-transform: uppercase;
}
.arena {
  position: relative;
  height: 104mm;
  font-size: 4.2mm;
}
svg {
  position: absolute;
  z-index: -1;
  fill: none;
  stroke-width: 0.7;
}
.cyan {
  stroke: #0aa9b5;
}
.pink {
  stroke: var(--pink);
  stroke-dasharray: 14 3;
}
.title,
.why,
h1 {
  text-align: center;
}
.title {
  color: #c8106a;
  font-size: 22pt;
  letter-spacing: 0.2em;
}
h1 {
  margin: 0;
  border: 0;
  font-size: 64pt;
}
.why {
  font-size: 17pt;
}
.table {
  columns: 2;
  column-gap: 8mm;
  font-size: 12pt;
}
</style>

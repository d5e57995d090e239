<script setup lang="ts">
import { listed } from '@shared/core/words'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import ChapterHead from '@renderer/kit/paper/ChapterHead.vue'
import type { ToldProps } from '@renderer/kit/story-props'
import LineChart from '@renderer/ui/LineChart.vue'
import CharacterFigure from '../parts/CharacterFigure.vue'
import KillshotList from './KillshotList.vue'
import PaperScores from './PaperScores.vue'
import { winnersOf } from './placed'
import { tell } from './told-match'

const props = defineProps<ToldProps<Adrenaline>>()
const { placed, killshots, chart, victory, about } = tell(props.told)
const winner = placed[0]?.character
</script>

<template>
  <div class="keep-together">
    <ChapterHead :title="told.match.title" :about="about" colour="var(--pink)" />
    <div class="result">
      <CharacterFigure v-if="winner" :character="winner" has-cup />
      <div v-if="placed.length" class="grow">
        <p class="display victory">
          {{ listed(winnersOf(placed)) }} {{ victory.verb }} {{ victory.margin }}
        </p>
        <PaperScores :placed="placed" />
      </div>
      <LineChart v-if="chart" class="chart" :chart="chart" />
    </div>
    <KillshotList class="killshots small" :killshots="killshots" />
  </div>
</template>

<style scoped>
.result {
  --figure: 30mm;

  display: flex;
  align-items: center;
  gap: 3mm;
}
.victory {
  font-size: 14pt;
}
.chart {
  flex: 0 0 84mm;
}
.chart :deep(text) {
  font-size: 17px;
}
.chart :deep(figcaption) {
  gap: 0 2mm;
  margin: 0;
  font-size: 7.5pt;
}
.killshots {
  margin-top: 1.5mm;
  columns: 2;
}
</style>

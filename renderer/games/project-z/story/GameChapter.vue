<script setup lang="ts">
import type { ProjectZ } from '@shared/games/project-z/types'
import ChapterHead from '@renderer/kit/paper/ChapterHead.vue'
import type { ToldProps } from '@renderer/kit/story-props'
import FittedName from '@renderer/ui/FittedName.vue'
import TableMap from '../map/TableMap.vue'
import FallList from './FallList.vue'
import ScoreSign from './ScoreSign.vue'
import { tell } from './told-game'

/** Past this many, the fallen go without their faces, so that a game keeps to half a page. */
const MAX_FACES = 12
const props = defineProps<ToldProps<ProjectZ>>()
const { about, outcome, sides, scenario, falls } = tell(props.season, props.told)
</script>

<template>
  <div class="keep-together">
    <ChapterHead :title="told.match.title" :about="about" colour="var(--rust)" />
    <div class="sides">
      <div class="signs grow">
        <p class="outcome display"><FittedName :text="outcome" /></p>
        <ScoreSign v-for="(side, index) in sides" :key="index" :side="side" :terms="side.terms" />
      </div>
      <TableMap v-if="scenario && told.match.state" :scenario="scenario" />
    </div>
    <FallList class="falls" :falls="falls" :data-many="falls.length > MAX_FACES" />
  </div>
</template>

<style scoped>
.sides {
  display: flex;
  align-items: start;
  gap: 4mm;
}
.signs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.5mm 3mm;
  font-size: 8pt;
}
.outcome {
  grid-column: 1 / -1;
  font-size: 14pt;
}
.sides > .map {
  width: 34mm;
}
.falls {
  --face: 8mm;

  margin-top: 1.5mm;
  font-size: 8pt;
}
[data-many='true'] {
  columns: 3;
  column-gap: 3mm;
  font-size: 6.5pt;
}
[data-many='true'] :deep(.photo) {
  display: none;
}
</style>

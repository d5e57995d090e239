<script setup lang="ts">
import { computed } from 'vue'
import type { Face } from '@shared/games/infection/match/faces'
import { fateGroups, type Telling } from '@shared/games/infection/match/words/fates'
import FittedName from '@renderer/ui/FittedName.vue'
import StampedFace from './StampedFace.vue'

/** Who came through and who did not, sized in em. Each group shows its latest `most`. */
const {
  faces,
  telling,
  most = 18,
} = defineProps<{ faces: Face[]; telling: Telling; most?: number }>()
const groups = computed(() => fateGroups(faces, telling))
</script>

<template>
  <div class="fates">
    <div
      v-for="{ heading, faces: all, isLost } in groups"
      :key="heading"
      class="group"
      role="group"
      :aria-label="heading"
      :data-lost="isLost"
      :style="{ '--faces': Math.min(all.length, most) }"
    >
      <h2 class="marker-pen">{{ heading }}</h2>
      <ul>
        <li v-for="face in all.slice(-most)" :key="face.id" class="keep-together">
          <StampedFace :face="face" />
          <FittedName class="name display" :text="face.name" :wrapped="0.85" />
          <p v-if="face.note" class="note soft" dir="auto">{{ face.note }}</p>
          <p v-if="face.epitaph" class="epitaph marker-pen" dir="auto">{{ face.epitaph }}</p>
          <slot :face="face" />
        </li>
      </ul>
      <p v-if="all.length > most" class="soft">and {{ all.length - most }} before them</p>
    </div>
  </div>
</template>

<style scoped>
.fates {
  display: flex;
  flex-wrap: wrap;
  gap: 1em 2.6em;
  overflow-x: clip;
}
.group {
  position: relative;
  flex: 1 1 calc(var(--faces) * 9.5em);
  min-width: min(10em, 100%);
}
/* Hazard tape parts the groups. It is clipped away where the second has a row of its own. */
.group + .group::before {
  position: absolute;
  inset: 0.3em auto 0 -1.9em;
  width: 0.75em;
  background: var(--edge);
  content: '';
}
h2 {
  margin-bottom: 0.35em;
  color: var(--accent);
  font-size: 1.8em;
}
[data-lost='true'] h2,
.epitaph {
  color: var(--harm);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.9em, 1fr));
  gap: 0.8em 0.6em;
  max-width: calc(var(--faces) * 13em);
  padding-left: 0.15em;
}
li:nth-child(even) {
  --tilt: 2deg;
}
.name {
  font-size: 1.45em;
  line-height: 1;
}
.note {
  margin-top: 0.15em;
  font-size: 0.82em;
}
.epitaph {
  margin-top: 0.2em;
  font-size: 0.95em;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import type { Face } from '@shared/games/infection/match/faces'
import type { Journey } from '@shared/games/infection/match/state'
import { marksOf } from '@shared/games/infection/match/words/route'
import outlines from '../art/streets-outline.svg'
import streets from '../art/streets.svg'
import { HEIGHT, inEm, roomIn, stripsOf } from './map-layout'
import MapGround from './MapGround.vue'
import MapMark from './MapMark.vue'
import RescuePoint from './RescuePoint.vue'

/** The route, with what happened on it. Paper is narrower, so it has two strips for a screen's one. */
const props = defineProps<{ state: Journey; faces: Face[]; isPaper?: boolean }>()
const width = props.isPaper ? 900 : 1246
const strips = computed(() => {
  const room = roomIn(width) * (props.isPaper ? 2 : 1)
  return stripsOf(marksOf(props.state, room), width)
})
const places = computed(() => [props.state.from, ...props.state.stages.map(({ name }) => name)])
</script>

<template>
  <div class="map" role="img" :aria-label="`Map of the route: ${places.join(', ')}`">
    <div
      v-for="(strip, index) in strips"
      :key="index"
      class="strip keep-together"
      :style="{ fontSize: `${1600 / width}cqw`, height: inEm(HEIGHT) }"
    >
      <img class="streets" :src="isPaper ? outlines : streets" alt="" />
      <MapGround :strip="strip" :width="width" />
      <MapMark
        v-for="(mark, at) in strip.marks"
        :key="at"
        :mark="mark"
        :face="byId(faces, mark.who)"
      />
      <RescuePoint v-if="strip.rescue" :mark="strip.rescue" />
    </div>
  </div>
</template>

<style scoped>
.map {
  container-type: inline-size;
  background: var(--notice-paper);
  color: var(--black);
}
.strip {
  position: relative;
  overflow: hidden;
}
.strip + .strip {
  border-top: 1px dashed;
}
.streets {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Summary } from '@shared/campaign/reports/summary'
import DrawnPortrait from '@renderer/ui/portrait/DrawnPortrait.vue'

const MAX_FACES = 6
const props = defineProps<{ summary: Summary }>()
const remark = computed(() => {
  const { faces } = props.summary
  const living = faces.filter(({ isLost }) => !isLost).length
  if (!faces.length) return 'Nobody yet'
  if (!living) return 'Nobody left'
  return living < faces.length ? `${living} of us left` : 'All of us alive'
})
</script>

<template>
  <span
    v-for="{ id, isLost } in summary.faces.slice(0, MAX_FACES)"
    :key="id"
    class="face"
    :data-lost="isLost"
  >
    <DrawnPortrait :id="id" is-close />
    <svg v-if="isLost" class="cross" viewBox="0 0 44 44">
      <path d="M4 5Q22 20 40 40M40 4Q20 22 4 40" />
    </svg>
  </span>
  <span class="marker-pen">{{ remark }}</span>
</template>

<style scoped>
.face {
  display: grid;
  flex: 0 1 2.65rem;
}
.face > * {
  grid-area: 1 / 1;
  width: 100%;
}
[data-lost='true'] {
  --portrait-backdrop: var(--lost-backdrop);
}
.cross {
  fill: none;
  stroke: #e5301f;
  stroke-width: 4;
  stroke-linecap: round;
}
.marker-pen {
  flex: 0 0 4.25rem;
  color: var(--amber);
  rotate: -5deg;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Summary } from '@shared/campaign/reports/summary'
import DrawnPortrait from '@renderer/ui/portrait/DrawnPortrait.vue'

const MAX_FACES = 5
const props = defineProps<{ summary: Summary }>()
const lead = computed(() => {
  const [first, second] = props.summary.top
  if (!first) return 'is ready'
  if (props.summary.ended) return 'won'
  const margin = Math.round(100 * (first.points - (second?.points ?? 0))) / 100
  return margin ? `leads by ${margin}` : 'is level'
})
</script>

<template>
  <span class="faces">
    <DrawnPortrait
      v-for="{ id } in summary.faces.slice(0, MAX_FACES)"
      :id="id"
      :key="id"
      is-close
    />
  </span>
  <span class="road-sign display">
    <template v-if="summary.team">
      <bdi class="truncate">{{ summary.team }}</bdi>
      {{ lead }}
    </template>
    <template v-else>No teams yet</template>
  </span>
</template>

<style scoped>
/* Faces that do not fit wrap out of sight. */
.faces {
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 0.4rem;
  height: 3.25rem;
  padding: 0.2rem 0.1rem;
  overflow: hidden;
}
.faces:empty {
  display: none;
}
svg {
  width: 2.6rem;
  height: 2.85rem;
  border: solid var(--bone);
  border-width: 2px 2px 6px;
  rotate: -3deg;
}
svg:nth-child(even) {
  rotate: 3deg;
}
.road-sign {
  display: grid;
  flex: none;
  max-width: 45%;
  font-size: 0.9375rem;
  text-transform: uppercase;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { RANGE_NAMES, RANGES } from '@shared/games/infection/data/weapons'
import type { PublicView } from '@shared/games/infection/match/views'
import AppPanel from '@renderer/ui/AppPanel.vue'
import DieFace from '../parts/DieFace.vue'

/** The Round's order and dice, the Infected, and who stands where. */
const props = defineProps<{ table: PublicView; fight: NonNullable<PublicView['fight']> }>()
const ranges = computed(() =>
  RANGES.map((range) => ({
    name: RANGE_NAMES[range],
    here: [
      ...props.table.survivors.flatMap((one) =>
        one.range === range ? `${one.label} (${one.health})` : [],
      ),
      ...props.fight.equipment.flatMap((piece) => (piece.range === range ? piece.name : [])),
    ],
  })).filter(({ here }) => here.length),
)
</script>

<template>
  <AppPanel class="small" aria-label="The Fight">
    <ol v-if="fight.goes.length" aria-label="The order of goes">
      <li v-for="go in fight.goes" :key="go.id" class="one-line" :data-gone="!!go.told">
        <DieFace :value="go.roll" :success="go.success" />
        <span class="grow">
          <b>{{ go.name }}</b>
          {{ go.told ?? `${go.success ? 'succeeds' : 'fails'}${go.stat && ` with ${go.stat}`}` }}
          <b v-if="go.id === fight.active">· now</b>
        </span>
      </li>
    </ol>
    <div>
      <template v-for="{ id, name, tokens, tags } in fight.foes" :key="id">
        <p v-if="tokens">
          <b>{{ name }}:</b>
          {{ [plural(tokens, 'token'), `HA ${fight.ha}`, ...tags].join(' · ') }}
        </p>
      </template>
      <p v-for="{ name, here } in ranges" :key="name">
        <b>{{ name }}:</b>
        {{ here.join(', ') }}
      </p>
    </div>
  </AppPanel>
</template>

<style scoped>
[data-gone='true'] {
  color: var(--ink-soft);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { result } from '@shared/games/project-z/match/result'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

const LONG_NAME = 24
const VERDICTS = { win: 'Wins', draw: 'Draws', loss: 'Loses' }
const { fight, rulings } = useFight()
const sides = computed(() =>
  result(fight.value, rulings.value)
    .sides.map((side, id) => ({ ...side, zone: fight.value.sides[id]?.zone ?? 0 }))
    .sort((a, b) => a.place - b.place),
)
</script>

<template>
  <ol aria-label="Scores" aria-live="polite">
    <li
      v-for="{ label, score, verdict, isUnranked, zone } in sides"
      :key="zone"
      :style="zoneColour(zone)"
      class="one-line"
    >
      <bdi class="display grow breakable" :data-long="label.length > LONG_NAME">{{ label }}</bdi>
      <AppTag :tone="verdict === 'loss' ? undefined : 'good'">
        {{ isUnranked ? 'Not ranked' : VERDICTS[verdict] }}
      </AppTag>
      <b class="display">{{ score }} VP</b>
    </li>
  </ol>
</template>

<style scoped>
li {
  padding: 2px var(--space-1);
  border-bottom: 1px solid var(--line);
  font-size: clamp(1.25rem, 3vh, 2rem);
}
bdi {
  color: var(--side);
  line-height: 1;
  text-align: left;
}
bdi[data-long='true'] {
  font-size: 0.75em;
}
b {
  min-width: 2.2em;
  text-align: end;
}
</style>

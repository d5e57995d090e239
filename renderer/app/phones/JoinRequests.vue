<script setup lang="ts">
import { computed } from 'vue'
import { useShellStore } from '../../client/stores'
import SeatRow from './SeatRow.vue'

/** A latecomer is let in from any screen, one at a time, so that little is covered. */
const shell = useShellStore()
const waiting = computed(() => shell.phones.seats.filter(({ isAdmitted }) => !isAdmitted))
const first = computed(() => waiting.value[0])
</script>

<template>
  <aside v-if="first" aria-label="Phones that ask to join" aria-live="polite">
    <ul>
      <SeatRow :key="first.id" :seat="first" />
    </ul>
    <p v-if="waiting.length > 1" class="small soft">
      {{ waiting.length - 1 }} more waiting. Check the number.
    </p>
  </aside>
</template>

<style scoped>
aside {
  position: fixed;
  top: 3.5rem;
  right: var(--space-3);
  z-index: 20;
  width: min(26rem, 90vw);
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--accent);
  border-radius: var(--radius-l);
  background: var(--surface);
  box-shadow: var(--shadow);
}
</style>

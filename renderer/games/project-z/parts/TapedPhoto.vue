<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'

/** A miniature as a taped-up snapshot, as large as its parent makes it. `number` sets its tilt, and the slot follows its name. */
defineProps<{
  id: string
  photo?: string | undefined
  number: number
  name: string
  stamp?: string
}>()
const TILTS = [2, -2, 1.5, -1, 1]
</script>

<template>
  <span class="taped-photo" :style="{ '--tilt': `${TILTS[number % TILTS.length]}deg` }">
    <span class="picture"><AppPortrait :id="id" :photo="photo" /></span>
    <span class="caption display">
      <FittedName :text="name" :wrapped="0.72" />
      <slot />
    </span>
    <span v-if="stamp" class="stamp display">{{ stamp }}</span>
  </span>
</template>

<style scoped>
.taped-photo {
  position: relative;
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  padding: 0.35em 0.35em 0;
  border: 1px solid #0003;
  background: var(--bone);
  box-shadow: 0.2em 0.2em light-dark(#0003, #0007);
  color: var(--ground);
  rotate: var(--tilt);
}
.taped-photo::after {
  position: absolute;
  inset: -0.45em 30% auto;
  height: 1em;
  background: #d9c996e6;
  content: '';
  print-color-adjust: exact;
  rotate: calc(-3 * var(--tilt));
}
.picture {
  position: relative;
  min-height: 6.5em;
}
.picture :deep(.photo) {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: 0;
}
.caption {
  display: flex;
  align-items: center;
  min-height: 1.8em;
  font-size: 1.4em;
  text-align: center;
}
.caption :deep(bdi) {
  line-height: 1;
}
.stamp {
  position: absolute;
  inset: auto -0.2em 2.7em;
  border: 0.12em solid;
  background: var(--stamp, #f4c430);
  color: var(--stamp-ink, var(--ground));
  font-size: 1.1em;
  font-weight: 800;
  letter-spacing: 0.05em;
  text-align: center;
  text-transform: uppercase;
  rotate: -9deg;
}
.sheet .taped-photo {
  border: 1.1pt solid;
  background: none;
  box-shadow: none;
}
</style>

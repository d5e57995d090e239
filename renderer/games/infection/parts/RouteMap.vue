<script setup lang="ts">
import { Flag, Footprints, House } from '@lucide/vue'

/** `reached` is the last place that the group came to; `travelling` puts it on the road beyond. */
defineProps<{ places: string[]; reached: number; travelling: boolean }>()
</script>

<template>
  <ol class="route" aria-label="Route">
    <li
      v-for="(place, index) in places"
      :key="index"
      :data-reached="index <= reached"
      :aria-current="index === reached + Number(travelling) ? 'step' : undefined"
      class="stack"
    >
      <Footprints v-if="travelling && index === reached + 1" class="party" aria-hidden="true" />
      <span class="stop">
        <component :is="index === places.length - 1 ? Flag : House" aria-hidden="true" />
      </span>
      <bdi class="place">{{ place }}</bdi>
    </li>
  </ol>
</template>

<style scoped>
.route {
  display: flex;
  flex-wrap: wrap;
  row-gap: 0.5em;
}
li {
  position: relative;
  flex: 1 1 6em;
  align-items: center;
  gap: 0.25em;
  color: var(--ink-soft);
}
li + li::before {
  position: absolute;
  top: 1.25em;
  right: calc(50% + 1.6em);
  width: calc(100% - 3.2em);
  border-top: 0.18em dashed var(--line-strong);
  content: '';
}
li[data-reached='true']::before {
  border-top: 0.18em solid var(--accent);
}
.stop {
  display: grid;
  place-items: center;
  width: 2.6em;
  height: 2.6em;
  border: 0.12em solid;
  border-radius: 50%;
}
[data-reached='true'] .stop {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-fill);
}
svg {
  width: 1.3em;
  height: 1.3em;
}
.party {
  position: absolute;
  top: 0.3em;
  left: -1em;
  width: 2em;
  height: 2em;
  padding: 0.2em;
  border-radius: 50%;
  background: var(--surface);
  color: var(--accent);
  rotate: 90deg;
}
.place {
  max-width: 100%;
  max-height: 2.6em;
  padding-inline: 0.3em;
  overflow: hidden;
  font-size: 0.875em;
  font-weight: 600;
  line-height: 1.3;
  text-align: center;
}
[aria-current] {
  color: var(--ink);
}
</style>

<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'
import type { TeamStory } from './season'

defineProps<{ fallen: TeamStory['fallen']; hasTeams?: boolean }>()

/** What is left on each cross: a cap, a scarf or flowers. */
const KEEPSAKES = [
  'M-8-42C-8-53 8-53 8-42H14V-40H-8Z',
  'M-4-27h8l9 12-5 1-5-9-2 11-4-1z',
  'M7 0 9.5-14a2.8 2.8 0 1 1 1 0zM8 0l7-10a2.8 2.8 0 1 1 1 .6zM-7 0l-4-12a2.8 2.8 0 1 1 1-.3z',
]
</script>

<template>
  <ul aria-label="The fallen">
    <li v-for="({ id, name, team, game }, index) in fallen" :key="id">
      <svg viewBox="-30 -52 60 52" aria-hidden="true">
        <g :transform="`rotate(${index % 2 ? 4 : -3})`">
          <path d="M-3 0V-28H-14V-34H-3V-45H3V-34H14V-28H3V0" />
          <path class="keepsake" :d="KEEPSAKES[index % KEEPSAKES.length]" />
        </g>
        <path d="m-21 0-3-7m6 7v-9m3 9 3-6M19 0l-1-7m4 7 3-8" />
      </svg>
      <FittedName class="name display" :text="name" />
      <FittedName v-if="hasTeams" class="soft" :text="team" :wrapped="0.9" />
      <FittedName class="soft" :text="game" :wrapped="0.9" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
  row-gap: 0.6em;
  font-size: 0.8em;
  line-height: 1.15;
  text-align: center;
}
li {
  break-inside: avoid;
}
svg {
  display: block;
  width: 100%;
  height: 4.2em;
  margin-bottom: 0.3em;
  border-bottom: 0.14em solid;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linejoin: round;
}
.keepsake {
  fill: var(--rust);
  stroke: none;
}
.name {
  font-size: 1.55em;
}
</style>

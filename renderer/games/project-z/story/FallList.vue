<script setup lang="ts">
import type { Fall } from '@shared/games/project-z/match/words/story'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'

defineProps<{ falls: Fall[] }>()

const howOf = ({ by, when }: Fall) =>
  ['Slain', by && `by ${by}`, when && `in ${when.toLowerCase()}`].filter(Boolean).join(' ')
</script>

<template>
  <ol aria-label="The fallen">
    <li v-for="fall in falls" :key="fall.who.id" class="one-line">
      <AppPortrait :id="fall.who.id" :photo="fall.who.photo" is-close />
      <div class="grow">
        <p>
          <bdi class="display name">{{ fall.who.name }}</bdi>
          {{ ' ' }}
          <bdi class="soft">{{ fall.who.team }}</bdi>
        </p>
        <p>
          {{ howOf(fall) }}
          <WeaponIcons v-if="fall.killer?.held.length" :held="fall.killer.held.slice(0, 1)" />
        </p>
      </div>
      <b v-if="fall.after" class="display" :data-fate="fall.after.fate">{{ fall.after.text }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  columns: 26em;
  column-gap: 2em;
}
li {
  gap: 0.7em;
  padding-block: 0.3em;
  line-height: 1.2;
  break-inside: avoid;
}
:deep(.photo) {
  flex: none;
  width: var(--face, 3.2em);
  aspect-ratio: 1;
  border: 0.15em solid var(--bone);
  border-radius: 0;
}
.name {
  font-size: 1.25em;
}
.weapons {
  font-size: 0.8em;
}
b {
  flex: 0 1 auto;
  max-width: 5.5em;
  padding: 0.1em 0.4em;
  border: 0.12em solid;
  line-height: 1;
  text-align: center;
  text-transform: uppercase;
  rotate: -3deg;
}
[data-fate='dead'] {
  color: var(--bad);
}
</style>

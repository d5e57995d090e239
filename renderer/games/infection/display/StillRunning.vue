<script setup lang="ts">
import type { Setting } from '@shared/games/infection/match/words/moments'
import FittedName from '@renderer/ui/FittedName.vue'
import CrossedBoxes from '../parts/CrossedBoxes.vue'
import MugShot from '../parts/MugShot.vue'

defineProps<Pick<Setting, 'remaining' | 'party' | 'boxes'>>()
</script>

<template>
  <div class="still-running one-line">
    <p class="marker-pen">{{ remaining }}</p>
    <ul :data-many="party.length > 6">
      <li v-for="one in party" :key="one.id" class="one-line">
        <MugShot class="face" :face="one" is-close />
        <div class="grow">
          <FittedName class="name display" :text="one.name" :wrapped="0.55" />
          <CrossedBoxes :boxes="boxes" :hits="one.hits" />
        </div>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.still-running {
  min-height: 4.9rem;
  padding: 0.3rem 1.2rem 0.3rem 2rem;
}
p {
  flex: 0 0 8rem;
  color: var(--amber);
  font-size: 1.15rem;
  rotate: -3deg;
}
ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(7em, 1fr));
  gap: 0.3em;
  font-size: 0.95rem;
}
[data-many='true'] {
  grid-template-columns: repeat(6, 1fr);
  font-size: 0.66rem;
}
li {
  gap: 0.4em;
}
.face {
  flex: none;
  width: 2.8em;
  height: 3em;
}
.name {
  margin-bottom: 0.15em;
  font-size: 1.5em;
  line-height: 1;
}
li :deep(.boxes) {
  max-width: 100%;
}
</style>

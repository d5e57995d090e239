<script setup lang="ts">
import { stillToDeal } from '@shared/games/project-z/match/offers/seating'
import type { Side } from '@shared/games/project-z/match/state'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'

/** On a public sheet a held card has no title, so it gets a blank line, as an undealt card does. */
const props = defineProps<{ survival: Side['survival'] }>()
const named = props.survival.filter(({ card }) => card.title)
const undealt = stillToDeal(props.survival.filter(({ bearer }) => !bearer).length)
const bearers = [
  ...Array<string>(undealt).fill(''),
  ...props.survival
    .filter(({ card }) => !card.title)
    .map(({ bearer }) => bearer)
    .sort(),
]
</script>

<template>
  <ul>
    <li v-for="({ card, bearer, state }, slot) in named" :key="slot" class="named">
      <TickBoxes :ticked="state !== 'held'" />
      <b>
        <bdi>{{ card.title }}</bdi>
      </b>
      {{ bearer && ` (${bearer})` }} {{ card.text }}
    </li>
    <li v-for="(bearer, line) in bearers" :key="`line-${line}`" class="write-in">
      <TickBoxes />
      <bdi v-if="bearer">{{ bearer }}:</bdi>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  column-gap: 3mm;
}
.named {
  flex-basis: 100%;
}
li.write-in {
  flex: 1 1 30mm;
  min-height: 5.5mm;
}
li.write-in:has(bdi) {
  flex-basis: 60mm;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { remindersFor, remindersOf } from '@shared/games/project-z/match/words/reminders'
import { useFight } from '../use-fight'

/** The selected miniature's rules for this phase, or else a few sentences for the whole table. */
const { fight, rulings, selected } = useFight()
const own = computed(() =>
  selected.value ? remindersFor(fight.value, selected.value.id, rulings.value) : [],
)
const general = computed(() => remindersOf(fight.value, rulings.value))
</script>

<template>
  <ul v-if="own.length" :aria-label="`Rules of ${selected?.known}`">
    <li class="eyebrow truncate">{{ selected?.known }}</li>
    <li v-for="{ title, text } in own" :key="title">
      <b>{{ title }}:</b>
      {{ text }}
    </li>
  </ul>
  <ul v-if="general.length" aria-label="Reminders">
    <li class="eyebrow">Remember</li>
    <li v-for="sentence in general" :key="sentence" dir="auto">{{ sentence }}</li>
  </ul>
</template>

<style scoped>
li:not(.eyebrow) {
  padding-block: 0.1875rem;
  border-top: 1px solid var(--line);
  font-size: clamp(0.8125rem, 1.7vh, 1.125rem);
  line-height: 1.3;
}
</style>

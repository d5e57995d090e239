<script setup lang="ts">
import { computed } from 'vue'
import { distinctNames } from '@shared/core/words'
import { remindersOf } from '@shared/games/project-z/fight/reminders'
import SourceMark from '@renderer/ui/SourceMark.vue'
import { zoneColour } from '../parts/zones'
import { useFight } from './use-fight'

const { fight, rulings } = useFight()
const shortNames = computed(() =>
  distinctNames(
    fight.value.sides.map(({ name, player }) => [...(player || name)].slice(0, 12).join('')),
  ),
)

/** "Ann #2 #3", for each team that it is about. */
const mentions = (who: number[]) =>
  fight.value.sides.flatMap(({ zone }, side) => {
    const own = fight.value.fighters.filter(
      (fighter, id) => fighter.side === side && who.includes(id),
    )
    const numbers = own.map(({ number }) => `#${number}`).join(' ')
    return numbers ? [{ zone, name: shortNames.value[side], numbers }] : []
  })
const reminders = computed(() => remindersOf(fight.value, rulings.value))
</script>

<template>
  <ul v-if="reminders.length" class="pz-reminders" aria-label="Reminders">
    <li v-for="{ title, text, source, who } in reminders" :key="title">
      <b>{{ title }}:</b> <span class="soft">{{ text }}</span>
      <span
        v-for="{ zone, name, numbers } in mentions(who)"
        :key="name"
        class="pz-who"
        :style="zoneColour(zone)"
        ><bdi>{{ name }}</bdi> {{ numbers }}</span
      >
      {{ ' ' }}<SourceMark v-if="source !== 'printed'" :source="source" />
    </li>
  </ul>
</template>

<style>
.pz-reminders li {
  padding-block: 0.1875rem;
  border-top: 1px solid var(--line);
  font-size: 0.8125rem;
  line-height: 1.3;
}
.pz-who {
  display: inline-block;
  margin-left: 0.3em;
  color: var(--side);
  font-size: var(--text-xs);
  font-weight: 600;
}
</style>

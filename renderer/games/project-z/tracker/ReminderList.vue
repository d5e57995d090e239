<script setup lang="ts">
import { computed } from 'vue'
import { profileOf } from '@shared/games/project-z/fight/fighters'
import { remindersOf } from '@shared/games/project-z/fight/reminders'
import SourceMark from '@renderer/ui/SourceMark.vue'
import { zoneColour } from '../parts/zones'
import { useFight } from './use-fight'

const { fight, rulings } = useFight()
const reminders = computed(() =>
  remindersOf(fight.value, rulings.value).map((reminder) => ({
    ...reminder,
    who: reminder.who.map((id) => profileOf(fight.value, id)),
  })),
)
</script>

<template>
  <ul v-if="reminders.length" class="pz-reminders" aria-label="Reminders">
    <li v-for="{ title, text, source, who } in reminders" :key="title">
      <b>{{ title }}</b>
      <span
        v-for="{ id, name, side, fighter } in who"
        :key="id"
        class="pz-who"
        role="img"
        :aria-label="name"
        :title="name"
        :style="zoneColour(side.zone)"
      >
        {{ fight.sides.length > 1 ? [...side.name][0] : '#' }}{{ fighter.number }}
      </span>
      {{ ' ' }}<span class="soft">{{ text }}</span>
      <SourceMark v-if="source !== 'printed'" :source="source" />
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
  font-weight: 700;
}
</style>

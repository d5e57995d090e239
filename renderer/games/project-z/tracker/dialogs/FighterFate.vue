<script setup lang="ts">
import { computed } from 'vue'
import type { CommandOf } from '@shared/games/project-z/match/commands'
import {
  escapeWords,
  killerName,
  killerOf,
  possibleKillers,
  type Profile,
} from '@shared/games/project-z/match/lookups'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { useFight } from '../use-fight'

/** What became of a miniature: all that the score asks of it but its Loot. */
const props = defineProps<{ profile: Profile }>()
const { fight, profiles, play } = useFight()
const set = (changes: CommandOf<'correct-fighter'>['changes']) =>
  play({ type: 'correct-fighter', fighter: props.profile.id, changes })
const HEALTH = optionsOf({ operative: 'Operative', shocked: 'Shocked', slain: 'Slain' })
/** A team or the zombies, or one rival miniature. */
const killers = computed(() => {
  const rivals = possibleKillers(fight.value, props.profile.fighter.side)
  return [
    ...[null, ...rivals].map((slainBy) => ({
      label: slainBy === null ? 'By whom?' : `By ${killerName(fight.value, slainBy)}`,
      changes: { slainBy, killer: null },
    })),
    ...profiles.value
      .filter(({ fighter }) => rivals.includes(fighter.side))
      .map(({ id, known, side, fighter }) => ({
        label: `By ${known}`,
        group: side.name,
        changes: { slainBy: fighter.side, killer: id },
      })),
  ].map((option, value) => ({ ...option, value }))
})
const chosen = computed(() => {
  const { fighter } = props.profile
  return killers.value.findIndex(
    ({ changes }) => changes.slainBy === fighter.slainBy && changes.killer === killerOf(fighter),
  )
})
const away = computed(() => escapeWords(fight.value))
</script>

<template>
  <ChoiceGroup
    label="State"
    hide-label
    :options="HEALTH"
    v-bind="bound(profile.fighter.health, (health) => set({ health }))"
  />
  <SelectField
    v-if="profile.fighter.health === 'slain'"
    class="killer"
    label="Slain by"
    hide-label
    :options="killers"
    v-bind="bound(chosen, (index) => set(killers[index]?.changes ?? {}))"
  />
  <CheckField
    v-else-if="away"
    :label="away"
    v-bind="bound(profile.fighter.escaped, (escaped) => set({ escaped }))"
  />
</template>

<style scoped>
.killer {
  flex: 1 1 12rem;
  max-width: 24rem;
}
</style>

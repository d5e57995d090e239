<script setup lang="ts">
import { isLegal } from '@shared/games/project-z/roster/legality'
import type { ListedTeam } from '@shared/games/project-z/roster/state'
import type { Rulings } from '@shared/games/project-z/rulings'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import FittedName from '@renderer/ui/FittedName.vue'

/** Chooses the team on show: by a button each for a few teams, and from a list for a club. */
const { teams, rulings } = defineProps<{ teams: ListedTeam[]; rulings: Rulings }>()
const shownId = defineModel<string>({ required: true })
const MOST_BUTTONS = 3

const noteOf = ({ team, player }: ListedTeam) =>
  [player?.name, !isLegal(team, rulings) && 'not legal'].filter(Boolean).join(' · ')
const optionOf = (one: ListedTeam) => ({
  value: one.team.id,
  label: [one.label, noteOf(one)].filter(Boolean).join(' · '),
})
</script>

<template>
  <div class="tabs" role="group" aria-label="Teams">
    <SelectField
      v-if="teams.length > MOST_BUTTONS"
      v-model="shownId"
      label="Team on show"
      hide-label
      :options="teams.map(optionOf)"
    />
    <template v-else>
      <AppButton
        v-for="one in teams"
        :key="one.team.id"
        :aria-pressed="one.team.id === shownId"
        @click="shownId = one.team.id"
      >
        <FittedName class="display" :text="one.label" :wrapped="0.75" />
        <bdi class="small-print soft truncate">{{ noteOf(one) }}</bdi>
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: 1;
  gap: var(--space-1);
}
.tabs > .field {
  flex: 0 1 24rem;
  width: 12rem;
}
.tabs > .button {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0;
  width: 6rem;
  max-width: 13rem;
  padding: 0 var(--space-2);
  font-size: 1.125rem;
}
</style>

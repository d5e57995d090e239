<script setup lang="ts">
import type { OfType } from '@shared/core/fields'
import { FACTIONS, rulesOf } from '@shared/games/project-z/data/factions'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import { SURVIVAL_CARDS, type Team } from '@shared/games/project-z/roster/team'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import SurvivalPile from './SurvivalPile.vue'

const props = defineProps<{ team: Team; edit: (edit: TeamEdit) => unknown }>()
const emit = defineEmits<{ close: [] }>()
const describe = (changes: OfType<TeamEdit, 'describe'>['changes']) =>
  props.edit({ type: 'describe', changes })
</script>

<template>
  <AppDialog title="Edit team" width="wide" @close="emit('close')">
    <div class="row head field-row">
      <TextField
        label="Team name"
        lazy
        :of="team.id"
        required
        v-bind="bound(team.name, (name) => describe({ name }))"
      />
      <SelectField
        label="Faction"
        :options="optionsOf(FACTIONS)"
        v-bind="bound(team.faction, (faction) => describe({ faction }))"
      />
      <slot />
    </div>
    <div class="row">
      <h3 class="grow">Survival cards: {{ team.survival.length }} of {{ SURVIVAL_CARDS }}</h3>
      <CheckField
        :label="team.survival.length ? 'The rest are dealt at the table' : 'Dealt at the table'"
        v-bind="bound(team.dealt, (dealt) => describe({ dealt }))"
      />
    </div>
    <SurvivalPile
      label="Survival card"
      :of="team.id"
      :cards="team.survival"
      @add="edit({ type: 'add-survival', bearer: null, card: $event })"
      @remove="edit({ type: 'remove-survival', bearer: null, slot: $event })"
    />
    <h3>Faction rules</h3>
    <ul class="small">
      <li v-for="{ title, text } in rulesOf(team.faction)" :key="title">
        <b>{{ title }}:</b>
        {{ text }}
      </li>
    </ul>
    <TextField
      label="Team notes"
      hint="Everyone can read these. They are printed on the team’s roster."
      lazy
      :of="team.id"
      :rows="2"
      v-bind="bound(team.notes, (notes) => describe({ notes }))"
    />
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.head > :deep(.field) {
  flex: 1 1 9rem;
}
</style>

<script setup lang="ts">
import type { Card } from '@shared/games/project-z/data/card'
import { FACTIONS } from '@shared/games/project-z/data/factions'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound, fieldsOf, optionsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import TraitsField from './TraitsField.vue'

const card = defineModel<Card>({ required: true })
const field = fieldsOf(card)
const setShooting = (shooting: number | null) => (card.value = { ...card.value, shooting })
</script>

<template>
  <div class="stack card-editor">
    <div class="row">
      <TextField class="grow" label="Title" v-bind="field('title')" />
      <SelectField label="Faction" :options="optionsOf(FACTIONS)" v-bind="field('faction')" />
    </div>
    <div class="row">
      <NumberStepper label="Miniatures" :min="1" :max="20" v-bind="field('miniatures')" />
      <NumberStepper label="Grit" :max="20" v-bind="field('grit')" />
      <CheckField label="Archetype" v-bind="field('archetype')" />
    </div>
    <div class="row">
      <NumberStepper label="Move" :max="30" v-bind="field('move')" />
      <NumberStepper label="Resilience" :max="20" v-bind="field('resilience')" />
      <NumberStepper label="Melee" :min="-10" :max="20" v-bind="field('melee')" />
      <NumberStepper
        v-if="card.shooting !== null"
        label="Shooting"
        :min="-10"
        :max="20"
        v-bind="bound(card.shooting, setShooting)"
      />
      <CheckField
        label="Cannot shoot"
        v-bind="bound(card.shooting === null, (none) => setShooting(none ? null : 0))"
      />
    </div>
    <TraitsField example="Unique, Tough, Wounds 2" v-bind="field('traits')" />
    <TextField
      label="Notes"
      hint="Everyone can read these. They are printed on the card and the roster."
      :rows="2"
      v-bind="field('notes')"
    />
  </div>
</template>

<style scoped>
.card-editor > :deep(.row) {
  align-items: end;
  column-gap: var(--space-3);
}
</style>

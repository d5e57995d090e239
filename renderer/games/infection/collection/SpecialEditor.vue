<script setup lang="ts">
import type { Special } from '@shared/games/infection/data/stage'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { fieldsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

const special = defineModel<Special>({ required: true })
const field = fieldsOf(special)
const ATTACKS = [
  { value: 'hit', label: 'Hits' },
  { value: 'incapacitate', label: 'Incapacitates' },
  { value: 'summon', label: 'Adds a token to the Horde' },
] as const
</script>

<template>
  <div class="stack">
    <TextField v-bind="field('name')" label="Name" />
    <div class="row">
      <NumberStepper v-bind="field('tokens')" label="Tokens" :min="1" />
      <ChoiceGroup v-bind="field('attack')" label="Attack" :options="ATTACKS" />
    </div>
    <TextField
      v-bind="field('notes')"
      label="How it looks and moves"
      hint="Only the Infected player sees this."
      :rows="3"
    />
  </div>
</template>

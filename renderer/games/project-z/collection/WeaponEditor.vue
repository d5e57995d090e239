<script setup lang="ts">
import type { Weapon } from '@shared/games/project-z/data/weapons'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound, fieldsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import TraitsField from './TraitsField.vue'

const weapon = defineModel<Weapon>({ required: true })
const field = fieldsOf(weapon)
const setRange = (range: number | null) => (weapon.value = { ...weapon.value, range })
</script>

<template>
  <div class="stack">
    <TextField label="Name" v-bind="field('name')" />
    <CheckField
      label="Ranged"
      v-bind="bound(weapon.range !== null, (ranged) => setRange(ranged ? 6 : null))"
    />
    <div class="row">
      <NumberStepper label="Hands" :max="2" v-bind="field('hands')" />
      <NumberStepper label="Dice" :max="40" v-bind="field('dice')" />
      <NumberStepper
        v-if="weapon.range !== null"
        label="Range in inches"
        :min="1"
        :max="96"
        v-bind="bound(weapon.range, setRange)"
      />
    </div>
    <TraitsField example="Short Range, Burst, Reload" v-bind="field('traits')" />
  </div>
</template>

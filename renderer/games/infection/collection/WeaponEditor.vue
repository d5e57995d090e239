<script setup lang="ts">
import { RANGE_NAMES, RANGES, tidyRating, type Weapon } from '@shared/games/infection/data/weapons'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { fieldsOf } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'

const weapon = defineModel<Weapon>({ required: true })
const field = fieldsOf(weapon)
</script>

<template>
  <div class="stack">
    <TextField v-bind="field('name')" label="Name" />
    <div class="row">
      <TextField
        v-for="range in RANGES"
        :key="range"
        class="grow"
        :model-value="weapon[range]"
        :label="`Kills at ${RANGE_NAMES[range]}`"
        lazy
        :of="weapon.id"
        @update:model-value="weapon = { ...weapon, [range]: tidyRating($event) }"
      />
    </div>
    <p class="soft small">A number, dice such as d6 or 2d6, or 0 or – where it does not work.</p>
    <CheckField v-bind="field('oneUse')" label="One use" />
  </div>
</template>

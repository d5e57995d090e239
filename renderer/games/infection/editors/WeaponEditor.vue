<script setup lang="ts">
import { RANGE_NAMES, RANGES, tidyRating, type Weapon } from '@shared/games/infection/weapons'
import CheckField from '@renderer/ui/CheckField.vue'
import TextField from '@renderer/ui/TextField.vue'

const weapon = defineModel<Weapon>({ required: true })
const change = (part: Partial<Weapon>) => (weapon.value = { ...weapon.value, ...part })
</script>

<template>
  <div class="stack">
    <TextField
      :model-value="weapon.name"
      label="Name"
      @update:model-value="change({ name: $event })"
    />
    <div class="row">
      <TextField
        v-for="range in RANGES"
        :key="range"
        class="grow"
        :model-value="weapon[range]"
        :label="`Kills at ${RANGE_NAMES[range]}`"
        lazy
        @update:model-value="change({ [range]: tidyRating($event) })"
      />
    </div>
    <p class="soft small">A number, dice such as d6 or 2d6, or 0 or – where it does not work.</p>
    <CheckField
      :model-value="weapon.oneUse"
      label="One use"
      @update:model-value="change({ oneUse: $event })"
    />
  </div>
</template>

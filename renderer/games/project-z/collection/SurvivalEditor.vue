<script setup lang="ts">
import type { SurvivalCard } from '@shared/games/project-z/data/card'
import { fieldsOf } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'

const card = defineModel<SurvivalCard>({ required: true })
const field = fieldsOf(card)
</script>

<template>
  <div class="stack">
    <TextField label="Title" v-bind="field('title')" />
    <TextField
      label="Text"
      hint="Optional: the title is enough."
      :rows="3"
      v-bind="field('text')"
    />
  </div>
</template>

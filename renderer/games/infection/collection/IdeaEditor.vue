<script setup lang="ts">
import { IDEA_TABLES, type Idea } from '@shared/games/infection/data/idea'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { fieldsOf, optionsOf } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'

const idea = defineModel<Idea>({ required: true })
const field = fieldsOf(idea)
</script>

<template>
  <div class="stack">
    <TextField
      v-bind="field('text')"
      label="Idea"
      hint="Only you see an idea until you use it. Begin a find, a place or a stranger with its name and a colon."
      :rows="3"
      :maxlength="2000"
    />
    <ChoiceGroup v-bind="field('table')" label="Table" :options="optionsOf(IDEA_TABLES)" />
  </div>
</template>

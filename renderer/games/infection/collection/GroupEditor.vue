<script setup lang="ts">
import { GROUP_KIND, type SavedGroup } from '@shared/games/infection/collection'
import { fieldsOf } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'

const group = defineModel<SavedGroup>({ required: true })
const field = fieldsOf(group)
</script>

<template>
  <div class="stack">
    <TextField v-bind="field('name')" label="Name" />
    <p class="soft">{{ GROUP_KIND.summary(group) }}</p>
  </div>
</template>

<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import type { StoryItem } from '@shared/games/infection/roster/sheet'
import { newId } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

const items = defineModel<StoryItem[]>({ required: true })
</script>

<template>
  <div v-for="(item, index) in items" :key="item.id" class="row">
    <TextField
      class="grow"
      :model-value="item.name"
      :label="`Story item ${index + 1}`"
      hide-label
      placeholder="Keys, fuel, a radio"
      @update:model-value="items = items.with(index, { ...item, name: $event })"
    />
    <TextField
      class="grow"
      :model-value="item.about ?? ''"
      :label="`About story item ${index + 1}`"
      hide-label
      placeholder="What about it?"
      :maxlength="2000"
      @update:model-value="items = items.with(index, { ...item, about: $event })"
    />
    <AppButton
      variant="quiet"
      :icon="Trash2"
      :label="`Remove story item ${index + 1}`"
      @click="items = items.toSpliced(index, 1)"
    />
  </div>
  <AppButton :icon="Plus" adds @click="items = [...items, { id: newId(), name: '' }]">
    Add a story item
  </AppButton>
</template>

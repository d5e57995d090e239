<script setup lang="ts" generic="Line extends { id: string; text: string }">
import { Dices, Plus, Trash2 } from '@lucide/vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

/** A Survivor's Goals or secrets. `closed` says what became of a line, if anything. */
defineProps<{
  noun: string
  blank: () => Line
  closed: (line: Line) => string
  suggest: () => string
}>()
const lines = defineModel<Line[]>({ required: true })
const write = (id: string, text: string) =>
  (lines.value = lines.value.map((one) => (one.id === id ? { ...one, text } : one)))
</script>

<template>
  <div v-for="(line, index) in lines" :key="line.id" class="row field-row">
    <TextField
      class="grow"
      :model-value="line.text"
      :label="`${noun} ${index + 1}${closed(line)}`"
      :maxlength="2000"
      :rows="2"
      @update:model-value="write(line.id, $event)"
    />
    <AppButton
      v-if="!closed(line)"
      variant="quiet"
      :icon="Dices"
      :label="`Suggest ${noun} ${index + 1}`"
      @click="write(line.id, suggest())"
    />
    <AppButton
      variant="quiet"
      :icon="Trash2"
      :label="`Remove ${noun} ${index + 1}`"
      @click="lines = lines.filter(({ id }) => id !== line.id)"
    />
  </div>
  <div class="row">
    <AppButton :icon="Plus" adds @click="lines = [...lines, blank()]">Add a {{ noun }}</AppButton>
  </div>
</template>

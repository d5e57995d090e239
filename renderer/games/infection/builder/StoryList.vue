<script setup lang="ts" generic="Entry extends { id: string; text: string }">
import { Dices, Plus, Trash2 } from '@lucide/vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

/** A Survivor's Goals or secrets. `closed` says what became of an entry, if anything. */
defineProps<{
  noun: string
  blank: () => Entry
  closed: (entry: Entry) => string
  suggest: () => string
}>()
const entries = defineModel<Entry[]>({ required: true })
const write = (id: string, text: string) =>
  (entries.value = entries.value.map((one) => (one.id === id ? { ...one, text } : one)))
</script>

<template>
  <div v-for="(entry, index) in entries" :key="entry.id" class="row entry">
    <TextField
      class="grow"
      :model-value="entry.text"
      :label="`${noun} ${index + 1}${closed(entry)}`"
      :maxlength="2000"
      :rows="2"
      @update:model-value="write(entry.id, $event)"
    />
    <AppButton
      v-if="!closed(entry)"
      variant="quiet"
      :icon="Dices"
      :label="`Suggest ${noun} ${index + 1}`"
      @click="write(entry.id, suggest())"
    />
    <AppButton
      variant="quiet"
      :icon="Trash2"
      :label="`Remove ${noun} ${index + 1}`"
      @click="entries = entries.filter(({ id }) => id !== entry.id)"
    />
  </div>
  <div class="row">
    <AppButton :icon="Plus" adds @click="entries = [...entries, blank()]">
      Add a {{ noun }}
    </AppButton>
  </div>
</template>

<style scoped>
.entry {
  align-items: end;
}
</style>

<script setup lang="ts">
import AppDialog from './AppDialog.vue'
import AppButton from './controls/AppButton.vue'
import TextField from './fields/TextField.vue'

/** Asks for one name, and hands it on trimmed. The caller keeps the draft. */
defineProps<{ title: string; label: string; action: string; hint?: string; placeholder?: string }>()
const emit = defineEmits<{ name: [name: string]; close: [] }>()
const typed = defineModel<string>({ required: true })

function submit() {
  const name = typed.value.trim()
  if (name) emit('name', name)
}
</script>

<template>
  <AppDialog :title="title" @close="emit('close')">
    <TextField
      v-model="typed"
      :label="label"
      :hint="hint"
      :placeholder="placeholder"
      autofocus
      @keydown.enter.prevent="submit"
    />
    <slot />
    <template #actions>
      <AppButton variant="primary" :disabled="!typed.trim()" @click="submit">
        {{ action }}
      </AppButton>
    </template>
  </AppDialog>
</template>

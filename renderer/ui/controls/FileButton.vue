<script setup lang="ts">
import { Camera, FileUp } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import AppButton from './AppButton.vue'

/** Gives the `File` that the user picks. Check its `size` before reading it. */
defineProps<{ accept: string; label: string; fromCamera?: boolean }>()
const emit = defineEmits<{ pick: [file: File] }>()
const input = useTemplateRef('input')

function pick() {
  const file = input.value?.files?.[0]
  if (file) emit('pick', file)
  // So that picking the same file again, once it is mended, counts as a change.
  if (input.value) input.value.value = ''
}
</script>

<template>
  <AppButton :icon="fromCamera ? Camera : FileUp" @click="input?.click()">{{ label }}</AppButton>
  <input
    ref="input"
    type="file"
    hidden
    :accept="accept"
    :capture="fromCamera ? 'environment' : undefined"
    @change="pick"
  />
</template>

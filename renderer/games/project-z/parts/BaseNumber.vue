<script setup lang="ts">
import { bound } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'

/** It is typed, since stepping would trade numbers with each miniature on the way. */
const props = defineProps<{ of: string; number: number }>()
const emit = defineEmits<{ change: [number: number] }>()

function report(text: string) {
  const number = Number(/^#?([1-9]\d{0,2})$/.exec(text.trim())?.[1])
  if (number && number !== props.number) emit('change', number)
}
</script>

<template>
  <TextField
    class="base"
    label="Number on its base"
    lazy
    :of="`${of}/base`"
    v-bind="bound(String(number), report)"
  />
</template>

<style scoped>
.base {
  width: 9.5rem;
}
</style>

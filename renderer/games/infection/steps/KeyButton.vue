<script setup lang="ts">
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'

/** A lesser button of the step, with the letter that does the same. */
const props = defineProps<{ text: string; letter: string }>()
const emit = defineEmits<{ press: [] }>()
useKeys(() => [{ keys: [props.letter], does: props.text, run: () => emit('press') }])
</script>

<template>
  <AppButton :shortcut="letter" @click="emit('press')">{{ text }}</AppButton>
</template>

<script setup lang="ts">
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { isOnPhone } from './on-phone'

/** A lesser button of a step. The laptop shows its `letter`, and a phone what it is `about`. */
const props = defineProps<{ text: string; letter: string; about?: string }>()
const emit = defineEmits<{ press: [] }>()
const onPhone = isOnPhone()
useKeys(() => [{ keys: [props.letter], does: props.text, run: () => emit('press') }])
</script>

<template>
  <AppButton
    :class="{ explained: onPhone && about }"
    :shortcut="onPhone ? undefined : letter"
    @click="emit('press')"
  >
    {{ text }}
    <small v-if="onPhone && about">{{ about }}</small>
  </AppButton>
</template>

<script setup lang="ts">
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { isOnPhone } from './on-phone'

/** The step's one obvious button, on the Enter key. */
const props = defineProps<{ text: string }>()
const emit = defineEmits<{ press: [] }>()
const shortcut = isOnPhone() ? undefined : 'Enter'
useKeys(() => [{ keys: ['Enter'], does: props.text, run: () => emit('press') }])
</script>

<template>
  <AppButton class="main" variant="primary" large :shortcut="shortcut" @click="emit('press')">
    {{ text }}
  </AppButton>
</template>

<style scoped>
.main {
  margin-top: auto;
  overflow-wrap: anywhere;
}
</style>

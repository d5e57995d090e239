<script setup lang="ts">
import type { RoadRoll } from '@shared/games/infection/director/offers'
import { appRoll } from '../parts/choices'
import DicePad from '../parts/DicePad.vue'
import MainButton from './MainButton.vue'

/** One Survivor's test, with a real die or the app's. */
const props = defineProps<{ offer: RoadRoll; text: string }>()
const emit = defineEmits<{ take: [offer: RoadRoll] }>()
const roll = (die: number) =>
  emit('take', { ...props.offer, command: { ...props.offer.command, die } })
</script>

<template>
  <DicePad label="A real d10 rolled" ends-step @roll="roll" />
  <MainButton :text="text" @press="roll(appRoll())" />
</template>

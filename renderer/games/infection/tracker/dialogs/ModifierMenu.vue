<script setup lang="ts">
import { computed } from 'vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { nudgeOptions } from '../../parts/choices'
import { useJourney } from '../use-journey'

const props = defineProps<{ who: string; label?: string }>()
const { rulings, play, close } = useJourney()
const items = computed(() => [
  ...nudgeOptions(rulings.value.modifier).map(({ value, label }) => ({
    label,
    run: async () => (await play({ type: 'modify', id: props.who, nudge: value })) && close(),
  })),
  { label: 'Clear all modifiers', run: () => play({ type: 'correct-modifiers', id: props.who }) },
])
</script>

<template>
  <AppMenu :label="label" :items="items"><slot>±1 next roll</slot></AppMenu>
</template>

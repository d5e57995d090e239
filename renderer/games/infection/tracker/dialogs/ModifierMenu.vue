<script setup lang="ts">
import { computed } from 'vue'
import { modifierOffers } from '@shared/games/infection/match/offers/dice'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ who: string; label?: string }>()
const { state, rulings, play, take, close } = useJourney()
const offers = computed(() => modifierOffers(state.value, props.who, rulings.value.modifier))
const items = computed(() => [
  ...offers.value.map((offer) => ({
    label: offer.label,
    run: async () => (await take(offer)) && close(),
  })),
  { label: 'Clear all modifiers', run: () => play({ type: 'correct-modifiers', id: props.who }) },
])
</script>

<template>
  <AppMenu v-if="offers.length" :label="label" :items="items"><slot>±1 next roll</slot></AppMenu>
</template>

<script setup lang="ts">
import { rollDie } from '@shared/core/dice'
import type { DirectorOffer } from '@shared/games/infection/director/offers'
import { filledIn } from '@shared/games/infection/match/offers/fill-in'
import ChoiceButtons from './ChoiceButtons.vue'
import KeyButton from './KeyButton.vue'
import MainButton from './MainButton.vue'

/** What Safehouse proposes: one main button, or the two ways of a choice. */
defineProps<{ offers: DirectorOffer[]; isLesser?: boolean }>()
const emit = defineEmits<{ take: [offer: DirectorOffer] }>()
const take = (offer: DirectorOffer) =>
  emit('take', filledIn(offer, { seed: rollDie(2 ** 30, Math.random) }))
</script>

<template>
  <ChoiceButtons
    v-if="offers.length > 1"
    :choices="offers.map((one) => ({ label: one.label, run: () => take(one) }))"
  />
  <KeyButton
    v-else-if="offers[0] && isLesser"
    :text="`${offers[0].label} without First Aid`"
    letter="G"
    @press="take(offers[0])"
  />
  <MainButton v-else-if="offers[0]" :text="offers[0].label" @press="take(offers[0])" />
</template>

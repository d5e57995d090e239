<script setup lang="ts">
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { fightOffers, playOutOffer } from '@shared/games/infection/match/offers/fight'
import type { InFight } from '@shared/games/infection/match/state'
import ChoiceButtons from '../../steps/ChoiceButtons.vue'
import KeyButton from '../../steps/KeyButton.vue'
import { useJourney } from '../use-journey'
import InfectedGo from './InfectedGo.vue'
import RollStep from './RollStep.vue'
import SurvivorGo from './SurvivorGo.vue'

/** The template's key starts each Round afresh, with nothing half-chosen from the last. */
const props = defineProps<{ state: InFight }>()
const { rulings, take, itemOf } = useJourney()
const step = computed(() => fightOffers(props.state, rulings.value))
const playOut = computed(() => playOutOffer(props.state, rulings.value))
</script>

<template>
  <ChoiceButtons v-if="step.type === 'range'" class="ranges" :choices="step.offers.map(itemOf)" />
  <ChoiceButtons v-else-if="step.type === 'roll-off'" :choices="step.offers.map(itemOf)" />
  <SurvivorGo v-else-if="step.type === 'survivor'" :offers="step" />
  <InfectedGo v-else-if="step.type === 'infected'" :offers="step" />
  <RollStep v-else :key="`roll ${step.round}`" :state="state" :offers="step" />
  <KeyButton
    v-if="isAllowed(playOut)"
    :text="playOut.label"
    letter="O"
    @press="take(playOutOffer(state, rulings, Math.random))"
  />
</template>

<style scoped>
.ranges.ranges {
  grid-template-columns: 1fr;
}
</style>

<script setup lang="ts">
import { Pill } from '@lucide/vue'
import { computed } from 'vue'
import { advisedPainkillers } from '@shared/games/infection/director/care'
import { askedRoll, directorOffers, helpingRolls } from '@shared/games/infection/director/offers'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import HelpingRolls from '../steps/HelpingRolls.vue'
import ProposalButtons from '../steps/ProposalButtons.vue'
import RoadRoll from '../steps/RoadRoll.vue'
import { useJourney } from '../tracker/use-journey'

/** Safehouse's proposal. The slot is the usual step: for the Survivors' own, and for overruling. */
const { state, rulings, isByHand, take } = useJourney()

const moves = computed(() =>
  directorOffers(state.value, rulings.value).filter(({ command }) => command.move !== 'roll'),
)
// The usual steps already roll for the Infected, and show what an attack would do.
const proposals = computed(() => moves.value.filter(({ command }) => command.move !== 'attack'))
const asked = computed(() => askedRoll(state.value))
const helping = computed(() => helpingRolls(state.value, rulings.value))
const painkillers = computed(() => advisedPainkillers(state.value, rulings.value))
</script>

<template>
  <slot v-if="isByHand || !(asked || proposals.length)" />
  <RoadRoll v-else-if="asked" :offer="asked" :text="asked.label" @take="take" />
  <HelpingRolls v-else v-slot="{ isLesser }" :offers="helping" @take="take">
    <div v-if="painkillers" class="row">
      <AppButton :icon="Pill" @click="take(painkillers)">{{ painkillers.label }}</AppButton>
    </div>
    <ProposalButtons :offers="proposals" :is-lesser="isLesser" @take="take" />
  </HelpingRolls>
  <div v-if="asked || moves.length" class="row overrule">
    <AppButton variant="quiet" @click="isByHand = !isByHand">
      {{ isByHand ? 'Back to Safehouse’s proposal' : 'Do something else' }}
    </AppButton>
  </div>
</template>

<style scoped>
.overrule {
  order: 2;
  justify-content: center;
}
</style>

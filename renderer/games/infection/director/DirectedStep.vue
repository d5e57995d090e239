<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { askedRoll, directorOffers, helpingRolls } from '@shared/games/infection/director/offers'
import { together } from '@shared/games/infection/match/lookups'
import { painkillersOffer } from '@shared/games/infection/match/offers/kit'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import HelpingRolls from '../steps/HelpingRolls.vue'
import ProposalButtons from '../steps/ProposalButtons.vue'
import RoadRoll from '../steps/RoadRoll.vue'
import { useJourney } from '../tracker/use-journey'

/** Safehouse's proposal. The slot is the usual step: for the Survivors' own, and for overruling. */
const { state, rulings, take, name } = useJourney()
const isByHand = ref(false)
watch(state, () => (isByHand.value = false))

// The usual steps already roll for the Infected, and show what an attack would do.
const proposals = computed(() =>
  directorOffers(state.value, rulings.value).filter(
    ({ command }) => command.move !== 'roll' && command.move !== 'attack',
  ),
)
const asked = computed(() => askedRoll(state.value))

/** Everyone who could avert a failure, and the likeliest medic for each of the hurt. */
const helping = computed(() =>
  helpingRolls(state.value).filter(
    ({ command }, index, all) =>
      command.type === 'avert' ||
      index === all.findIndex((one) => 'to' in one.command && one.command.to === command.to),
  ),
)
const painkillers = computed(() =>
  (state.value.fight ? [] : together(state.value))
    .map(({ id }) => painkillersOffer(state.value, id, rulings.value))
    .filter(isAllowed),
)
</script>

<template>
  <slot v-if="isByHand || !(asked || proposals.length)" />
  <RoadRoll v-else-if="asked" :offer="asked" :text="asked.label" @take="take" />
  <HelpingRolls v-else :offers="helping" @take="take">
    <div v-if="painkillers.length" class="row">
      <AppButton v-for="offer in painkillers" :key="offer.command.who" @click="take(offer)">
        {{ name(offer.command.who) }} takes Painkillers
      </AppButton>
    </div>
    <ProposalButtons :offers="proposals" @take="take" />
  </HelpingRolls>
  <div v-if="asked || proposals.length" class="row overrule">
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

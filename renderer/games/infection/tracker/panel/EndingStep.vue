<script setup lang="ts">
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { growthOffers } from '@shared/games/infection/match/offers/evening'
import { fateOf, toldSecrets } from '@shared/games/infection/match/result'
import type { Infection } from '@shared/games/infection/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import DataTable from '@renderer/ui/DataTable.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'

const { state, rulings, play, finish } = useJourney()
const { campaign } = useCampaign<Infection>()

const fates = computed(() => ({
  title: 'Who lived',
  columns: ['Survivor', 'Fate', 'Kills'],
  rows: state.value.survivors.map((one) => [
    one.label,
    fateOf(state.value, one, rulings.value),
    one.kills,
  ]),
}))
const secrets = computed(() =>
  state.value.survivors.flatMap((one) => toldSecrets(one).map((text) => ({ by: one.label, text }))),
)
const growth = computed(() =>
  growthOffers(state.value, campaign.value.rulings).map(({ who, label, chosen, offers }) => ({
    who,
    label,
    chosen,
    options: offers.map((offer) => {
      const value = offer.command.stat
      return { value, label: offer.label, disabled: value !== chosen && !isAllowed(offer) }
    }),
  })),
)
</script>

<template>
  <DataTable class="fates" :table="fates" />
  <h3>Secrets told</h3>
  <p v-for="({ by, text }, index) in secrets" :key="index" class="small">
    <b>
      <bdi>{{ by }}:</bdi>
    </b>
    {{ text }}
  </p>
  <p v-if="!secrets.length" class="soft small">Everyone kept theirs.</p>
  <template v-if="growth.length">
    <h3>Who grows?</h3>
    <p class="soft small">
      The living Survivor with most kills, and one other whom the group chooses.
    </p>
    <div class="growth">
      <SelectField
        v-for="{ who, label, chosen, options } in growth"
        :key="who"
        :model-value="chosen"
        :label="label"
        :options="options"
        @update:model-value="play({ type: 'grow', who, stat: $event })"
      />
    </div>
  </template>
  <MainButton text="Finish the journey" @press="finish" />
</template>

<style scoped>
.fates :deep(th) {
  white-space: nowrap;
}
.fates :deep([data-number='true']) {
  overflow-wrap: normal;
}
.growth {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: var(--space-2);
}
</style>

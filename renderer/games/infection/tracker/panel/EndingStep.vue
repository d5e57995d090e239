<script setup lang="ts">
import { computed } from 'vue'
import { fateOf, toldSecrets } from '@shared/games/infection/match/result'
import type { Infection } from '@shared/games/infection/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import DataTable from '@renderer/ui/DataTable.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'
import GrowthChoices from './GrowthChoices.vue'

const { state, rulings, finish } = useJourney()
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
  <GrowthChoices v-if="campaign.rulings.growth === 'two'" />
  <MainButton text="Finish the journey" @press="finish" />
</template>

<style scoped>
.fates :deep(th) {
  white-space: nowrap;
}
.fates :deep([data-number='true']) {
  overflow-wrap: normal;
}
</style>

<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { markerName } from '@shared/games/project-z/match/lookups'
import {
  ADD_MARKER,
  markerPlaceOffers,
  markerValueOffer,
} from '@shared/games/project-z/match/offers/loot'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import LootCoin from '../../parts/LootCoin.vue'
import { useFight } from '../use-fight'
import OfferSelect from './OfferSelect.vue'

const { fight, profiles, play, take } = useFight()
const values = computed(() => fight.value.loot.map((_, id) => markerValueOffer(fight.value, id)))
/** A closed list does not show the team that heads its choice. */
const holderOf = (marker: number) =>
  profiles.value[fight.value.loot[marker]?.holder ?? -1]?.side.name
</script>

<template>
  <div v-for="({ label, command, objection }, marker) in values" :key="marker" class="row marker">
    <LootCoin :letter="markerName(marker)" />
    <OfferSelect
      class="grow"
      :label="`Holder of Loot ${markerName(marker)}`"
      :offers="markerPlaceOffers(fight, marker)"
    />
    <NumberStepper
      v-if="!objection"
      :label="label"
      hide-label
      v-bind="bound(command.value, (value) => play({ ...command, value }))"
    />
    <p v-if="holderOf(marker)" class="soft team" dir="auto">{{ holderOf(marker) }}</p>
  </div>
  <AppButton variant="quiet" :icon="Plus" @click="take(ADD_MARKER)">
    {{ ADD_MARKER.label }}
  </AppButton>
</template>

<style scoped>
.marker {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 var(--space-1);
}
.team {
  grid-column: 2 / -1;
  font-size: var(--text-xs);
}
.marker :deep(.stepper input) {
  width: 2rem;
}
.marker :deep(select) {
  padding-inline: var(--space-1);
}
</style>

<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { armsText } from '@shared/games/project-z/data/weapons'
import { profilesOf } from '@shared/games/project-z/match/lookups'
import { markerName } from '@shared/games/project-z/match/rules/loot'
import type { Marker } from '@shared/games/project-z/match/state'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import LootCoin from '../../parts/LootCoin.vue'
import { useFight } from '../use-fight'

type Place = number | Marker['lies']
const { fight, offers, play } = useFight()
const places = computed((): { value: Place; label: string }[] => [
  ...optionsOf({ placed: 'Unclaimed', dropped: 'Dropped', removed: 'Not in the game' }),
  ...profilesOf(fight.value).map(({ id, side, fighter, held, card }) => ({
    value: id,
    label: `#${fighter.number} ${fighter.nickname.trim() || armsText(held) || card.title} (${side.name})`,
    group: side.name,
    disabled: !offers.value.holders.includes(id),
  })),
])
const put = (marker: number, place: Place) =>
  play({
    type: 'correct-marker',
    marker,
    changes: typeof place === 'number' ? { holder: place } : { holder: null, lies: place },
  })
</script>

<template>
  <div v-for="({ holder, lies, value }, marker) in fight.loot" :key="marker" class="row marker">
    <LootCoin :marker="marker" />
    <SelectField
      class="grow"
      :label="`Holder of Loot ${markerName(marker)}`"
      hide-label
      :options="places"
      v-bind="bound<Place>(holder ?? lies, (place) => put(marker, place))"
    />
    <NumberStepper
      v-if="offers.canValueLoot"
      :label="`Value of Loot ${markerName(marker)}`"
      hide-label
      v-bind="bound(value, (value) => play({ type: 'value-marker', marker, value }))"
    />
  </div>
  <AppButton variant="quiet" :icon="Plus" @click="play({ type: 'add-marker', value: 1 })">
    Add a marker
  </AppButton>
</template>

<style scoped>
.marker {
  flex-wrap: nowrap;
  gap: var(--space-1);
}
.marker :deep(.stepper input) {
  width: 2rem;
}
.marker :deep(select) {
  padding-inline: var(--space-1);
}
</style>

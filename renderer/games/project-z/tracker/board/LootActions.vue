<script setup lang="ts">
import { computed } from 'vue'
import { markersOf } from '@shared/games/project-z/match/lookups'
import { actionOffers } from '@shared/games/project-z/match/offers/offers'
import { markerName } from '@shared/games/project-z/match/rules/loot'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { useKeys } from '@renderer/ui/input/keys'
import LootCoin from '../../parts/LootCoin.vue'
import { useFight } from '../use-fight'

/** The markers that a miniature could pick up, or the value of the one that it carries. */
const props = defineProps<{ fighter: number }>()
const { fight, offers, play } = useFight()
const carried = computed(() => markersOf(fight.value, props.fighter)[0])
const lying = computed(() =>
  actionOffers(fight.value, props.fighter).pickUps.map(({ command }) => command.marker),
)
const pickUp = (marker = 0) => play({ type: 'pick-up', fighter: props.fighter, marker })

const worthOf = (marker: { id: number; value: number }) =>
  bound(marker.value, (value) => play({ type: 'value-marker', marker: marker.id, value }))

useKeys(() => [
  {
    keys: ['L'],
    does: 'Pick up the first free Loot marker',
    disabled: !lying.value.length,
    run: () => pickUp(lying.value[0]),
  },
])
</script>

<template>
  <div v-if="lying.length" class="row loot-row">
    <span class="small soft">Picks up</span>
    <AppButton
      v-for="marker in lying"
      :key="marker"
      :label="`Pick up Loot ${markerName(marker)}`"
      @click="pickUp(marker)"
    >
      <LootCoin :marker="marker" />
    </AppButton>
  </div>
  <div v-else-if="carried && offers.canValueLoot" class="row loot-row">
    <span class="small soft">Loot {{ markerName(carried.id) }} is worth</span>
    <NumberStepper :key="carried.id" label="Loot value" hide-label v-bind="worthOf(carried)" />
  </div>
</template>

<style scoped>
.loot-row.row > .button {
  padding: 0;
}
.loot-row > span {
  margin-inline: var(--space-1);
}
</style>

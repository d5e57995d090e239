<script setup lang="ts">
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { markerName, markersOf } from '@shared/games/project-z/match/lookups'
import type { PickUpOffer } from '@shared/games/project-z/match/offers/fighter'
import { markerValueOffer } from '@shared/games/project-z/match/offers/loot'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import { useKeys } from '@renderer/ui/input/keys'
import PickUpStep from '../../steps/PickUpStep.vue'
import { useFight } from '../use-fight'

/** The markers that a miniature could pick up, or the value of the one that it carries. */
const props = defineProps<{ fighter: number; pickUps: PickUpOffer[] }>()
const { fight, play, take } = useFight()
const valuing = computed(() =>
  markersOf(fight.value, props.fighter)
    .slice(0, 1)
    .map(({ id }) => markerValueOffer(fight.value, id))
    .filter(isAllowed),
)

useKeys(() => [
  {
    keys: ['L'],
    does: 'Pick up the first free Loot marker',
    disabled: !props.pickUps.length,
    run: () => take(props.pickUps[0]!),
  },
])
</script>

<template>
  <PickUpStep :offers="pickUps" @take="take" />
  <div v-for="{ command } in valuing" :key="command.marker" class="row">
    <span class="small soft">Loot {{ markerName(command.marker) }} is worth</span>
    <NumberStepper
      label="Loot value"
      hide-label
      v-bind="bound(command.value, (value) => play({ ...command, value }))"
    />
  </div>
</template>

<script setup lang="ts">
import { isAllowed, type Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/project-z/match/commands'
import { bound } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { useFight } from '../use-fight'

/** A drop-down list of offers, which shows the one that holds now and takes the one that is picked. */
defineProps<{ label: string; offers: (Offer<Command> & { isChosen: boolean; group?: string })[] }>()
const { take } = useFight()
</script>

<template>
  <SelectField
    :label="label"
    hide-label
    :options="offers.map((offer, value) => ({ ...offer, value, disabled: !isAllowed(offer) }))"
    v-bind="
      bound(
        offers.findIndex(({ isChosen }) => isChosen),
        (index) => take(offers[index]!),
      )
    "
  />
</template>

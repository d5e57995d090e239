<script setup lang="ts">
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { GrabChoice, GrabOffers } from '@shared/games/adrenaline/match/offers/grab'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { fieldsOf } from '@renderer/ui/fields/fields'
import WeaponChoices from './WeaponChoices.vue'

defineProps<{ offers: GrabOffers }>()
const choice = defineModel<GrabChoice>({ required: true })
defineEmits<{ take: [offer: Offer<Command>] }>()
const field = fieldsOf(choice)
</script>

<template>
  <ChoiceGroup
    v-if="offers.drops.length"
    v-bind="field('drop')"
    label="Three is the limit. First choose one to drop"
    :options="offers.drops"
  />
  <CheckField
    v-if="offers.asksHowToPay"
    v-bind="field('powerupsFirst')"
    label="Pay with powerups before cubes"
  />
  <WeaponChoices :weapons="offers.weapons" @pick="$emit('take', $event)" />
</template>

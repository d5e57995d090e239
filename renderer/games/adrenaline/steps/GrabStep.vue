<script setup lang="ts">
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { GrabChoice, GrabOffers } from '@shared/games/adrenaline/match/offers/grab'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { fieldsOf } from '@renderer/ui/fields/fields'
import CubeRow from '../parts/CubeRow.vue'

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
  <div class="weapons">
    <AppButton v-for="weapon in offers.weapons" :key="weapon.label" @click="$emit('take', weapon)">
      <span class="grow">
        {{ weapon.label }}
        <small class="soft">{{ weapon.note }}</small>
      </span>
      <CubeRow v-if="weapon.cost.length" :cubes="weapon.cost" />
    </AppButton>
  </div>
</template>

<style scoped>
.weapons {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(14rem, 45%), 1fr));
  gap: var(--space-1);
}
.weapons button {
  padding-inline: var(--space-2);
  text-align: start;
}
small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>

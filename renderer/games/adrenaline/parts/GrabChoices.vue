<script setup lang="ts">
import { WEAPONS, type WeaponId } from '@shared/games/adrenaline/data/weapons'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import type { GrabOffers } from './grab-list'

/** What is settled before a weapon is grabbed: which to drop, and how to pay. */
defineProps<{ offered: GrabOffers }>()
const drop = defineModel<WeaponId | null>('drop', { required: true })
const powerupsFirst = defineModel<boolean>('powerupsFirst', { required: true })
</script>

<template>
  <ChoiceGroup
    v-if="offered.drops.length"
    v-model="drop"
    label="Three is the limit. First choose one to drop"
    :options="offered.drops.map((id) => ({ value: id, label: WEAPONS[id].name }))"
  />
  <CheckField
    v-if="offered.hasPowerups"
    v-model="powerupsFirst"
    label="Pay with powerups before cubes"
  />
</template>

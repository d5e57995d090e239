<script setup lang="ts">
import { computed, ref } from 'vue'
import type { WeaponId } from '@shared/games/adrenaline/data/weapons'
import type { Command } from '@shared/games/adrenaline/match/commands'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../parts/CubeRow.vue'
import { grabList, type GrabOffers } from '../parts/grab-list'
import GrabChoices from '../parts/GrabChoices.vue'

const props = defineProps<{ offered: GrabOffers; seat: number }>()
const emit = defineEmits<{ act: [command: Command] }>()
const drop = ref<WeaponId | null>(null)
const powerupsFirst = ref(false)

const lying = computed(() => grabList(props.offered).filter(({ holder }) => holder === null))
const grab = (weapon: WeaponId) =>
  emit('act', {
    type: 'grab',
    seat: props.seat,
    weapon,
    drop: drop.value,
    powerupsFirst: powerupsFirst.value,
  })
</script>

<template>
  <GrabChoices v-model:drop="drop" v-model:powerups-first="powerupsFirst" :offered="offered" />
  <div class="thumbs">
    <AppButton
      v-for="{ id, name, cost, isShort } in lying"
      :key="id"
      :disabled="isShort"
      @click="grab(id)"
    >
      <span class="grow">{{ name }}</span>
      <CubeRow v-if="cost.length" :cubes="cost" />
    </AppButton>
  </div>
</template>

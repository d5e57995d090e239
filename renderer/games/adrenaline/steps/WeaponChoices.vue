<script setup lang="ts" generic="Weapon extends { label: string; note?: string; cost?: Cube[] }">
import type { Cube } from '@shared/games/adrenaline/data/weapons'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../parts/CubeRow.vue'

defineProps<{ weapons: Weapon[] }>()
defineEmits<{ pick: [weapon: Weapon] }>()
</script>

<template>
  <div class="weapons">
    <AppButton v-for="weapon in weapons" :key="weapon.label" @click="$emit('pick', weapon)">
      <span class="grow">
        {{ weapon.label }}
        <small class="soft small-print">{{ weapon.note }}</small>
      </span>
      <CubeRow v-if="weapon.cost?.length" :cubes="weapon.cost" />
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
</style>

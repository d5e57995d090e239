<script setup lang="ts">
import { WEAPONS, WEAPONS_BY_NAME, type WeaponId } from '@shared/games/adrenaline/data/weapons'
import AppButton from '@renderer/ui/controls/AppButton.vue'

defineEmits<{ pick: [weapon: WeaponId] }>()
</script>

<template>
  <div class="weapons">
    <AppButton v-for="id in WEAPONS_BY_NAME" :key="id" @click="$emit('pick', id)">
      {{ WEAPONS[id].name }}
    </AppButton>
  </div>
</template>

<style scoped>
.weapons {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(12rem, 45%), 1fr));
  gap: var(--space-1);
}
</style>

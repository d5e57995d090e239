<script setup lang="ts">
import { computed, ref } from 'vue'
import { findWeapons, type Weapon } from '@shared/games/project-z/data/weapons'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import WeaponIcons from './WeaponIcons.vue'
import WeaponRack from './WeaponRack.vue'

/** What one hand holds. A tap opens the rack. */
const props = defineProps<{
  label: string
  weaponId: string
  copies: Weapon[]
  pick: (weapon: Weapon | null) => unknown
}>()
const held = computed(() => findWeapons([props.weaponId], props.copies))
const isOpen = ref(false)
</script>

<template>
  <AppButton class="hand" aria-haspopup="dialog" @click="isOpen = true">
    <span class="unseen">{{ label }}:</span>
    <WeaponIcons :held="held" />
    <bdi class="breakable">{{ held[0]?.name ?? 'Empty hand' }}</bdi>
  </AppButton>
  <WeaponRack
    v-if="isOpen"
    :title="label"
    :weapon-id="weaponId"
    :copies="copies"
    @pick="pick"
    @close="isOpen = false"
  />
</template>

<style scoped>
.hand {
  flex: 1 1 10rem;
  min-height: 3.5rem;
}
.weapons {
  flex: none;
  font-size: 1.75rem;
}
</style>

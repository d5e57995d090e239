<script setup lang="ts">
import type { OwnWeaponIndex } from '@shared/games/adrenaline/data/cards'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CharacterFace from '../parts/CharacterFace.vue'
import { LOOKS } from '../parts/looks'
import CardLine from './CardLine.vue'
import { useCards } from './use-cards'

/** `ownWeapons` says which of its two to show. With none, as without the DLC, it has no ability either. */
defineProps<{ character: CharacterId; ownWeapons: OwnWeaponIndex[]; photo?: string }>()
const { ability, ownWeapon } = useCards()
</script>

<template>
  <AppPanel
    class="character-card"
    :edge="LOOKS[character].colour"
    role="group"
    :aria-label="CHARACTERS[character].name"
  >
    <div class="top row">
      <p class="name display grow one-line">
        <CharacterFace :character="character" :photo="photo" />
        {{ CHARACTERS[character].name }}
      </p>
      <slot />
    </div>
    <CardLine v-if="ownWeapons.length" :card="ability(character)" />
    <CardLine v-for="index in ownWeapons" :key="index" :card="ownWeapon(character, index)" />
  </AppPanel>
</template>

<style scoped>
.character-card {
  gap: 0;
  padding: var(--space-2) var(--space-2) var(--space-1) var(--space-4);
}
.top {
  padding-bottom: var(--space-2);
}
.name {
  gap: 0.2em;
  font-size: 1.625rem;
}
</style>

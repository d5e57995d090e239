<script setup lang="ts">
import type { Slot } from '@shared/games/adrenaline/data/cards'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CharacterFace from '../parts/CharacterFace.vue'
import { LOOKS } from '../parts/looks'
import CardLine from './CardLine.vue'
import { useCards } from './use-cards'

/** With no `slots` it is only a figure, for a match without the DLC. */
defineProps<{ character: CharacterId; slots: Slot[]; photo?: string }>()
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
      <p class="name display grow">
        <CharacterFace :character="character" :photo="photo" />
        {{ CHARACTERS[character].name }}
      </p>
      <slot />
    </div>
    <CardLine v-if="slots.length" :card="ability(character)" />
    <CardLine v-for="slot in slots" :key="slot" :card="ownWeapon(character, slot)" />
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
  display: flex;
  align-items: center;
  gap: 0.2em;
  font-size: 1.625rem;
}
</style>

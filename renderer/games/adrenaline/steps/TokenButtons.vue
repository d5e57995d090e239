<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'

/** One button for the token of each of these seats. */
const props = defineProps<{ seats: number[]; cast: CharacterId[] }>()
defineEmits<{ add: [seat: number]; back: [] }>()
const name = (seat: number) => CHARACTERS[props.cast[seat] ?? 'echo'].name
</script>

<template>
  <div class="token-buttons" role="group" aria-label="Tokens" data-repeats>
    <AppButton
      v-for="seat in seats"
      :key="seat"
      :label="`Add ${name(seat)}’s token`"
      @click="$emit('add', seat)"
    >
      <CharacterBadge class="badge" :character="cast[seat]" />
      {{ name(seat) }}
    </AppButton>
    <AppButton :icon="Delete" @click="$emit('back')">Take one off</AppButton>
  </div>
</template>

<style scoped>
.token-buttons {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  gap: var(--space-1);
}
.token-buttons button {
  justify-content: start;
  min-height: 3.25rem;
  gap: var(--space-1);
  padding-inline: var(--space-2) 0;
}
.badge {
  font-size: var(--text-l);
}
</style>

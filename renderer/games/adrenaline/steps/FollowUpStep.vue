<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/core/words'
import { followUpOffers, type FollowUp } from '@shared/games/adrenaline/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'
import { useArena } from '../tracker/use-arena'

/** What may add to the last shot, or answer it: one tap each. */
const { state, cast, name, play } = useArena()
const rows = computed(() => followUpOffers(state.value))

function wordsFor({ kind, token = '' }: FollowUp, seat: number) {
  if (kind === 'scope') return { text: 'Scope +1', label: `Scope +1 on ${name(seat)}` }
  if (kind === 'tagback') return { text: 'Tagback', label: `Tagback from ${name(seat)}` }
  return { text: capitalised(token), label: `${capitalised(token)} ${name(seat)}` }
}
</script>

<template>
  <div v-if="rows.length" class="follow-ups">
    <template v-for="{ seat, followUps } in rows" :key="seat">
      <AppButton
        v-for="followUp in followUps"
        :key="followUp.kind"
        :label="wordsFor(followUp, seat).label"
        @click="play(followUp.command)"
      >
        <CharacterBadge :character="cast[seat]" />
        {{ wordsFor(followUp, seat).text }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.follow-ups {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-1);
}
.follow-ups .button {
  gap: 2px;
  padding: 0;
  font-size: var(--text-s);
  white-space: nowrap;
}
</style>

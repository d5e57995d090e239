<script setup lang="ts">
import { explainSum } from '@shared/core/source'
import type { Payout } from '@shared/games/adrenaline/match/views'
import CharacterBadge from '../../parts/CharacterBadge.vue'
import { useArena } from '../use-arena'

defineProps<{ title: string; awards: Payout['awards'] }>()
const { cast, name } = useArena()
</script>

<template>
  <div v-if="awards.length" class="small">
    <p>
      <b>{{ title }}</b>
    </p>
    <ul :aria-label="title">
      <li v-for="{ seat, sum } in awards" :key="seat">
        <CharacterBadge :character="cast[seat]" />
        {{ name(seat) }}
        <b>{{ sum.total }}</b>
        {{ ' ' }}
        <span class="terms soft">= {{ explainSum(sum) }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.terms {
  font-size: var(--text-xs);
}
</style>

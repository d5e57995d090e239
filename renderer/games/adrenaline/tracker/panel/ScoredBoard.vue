<script setup lang="ts">
import { explainSum } from '@shared/core/source'
import type { Award } from '@shared/games/adrenaline/match/rules/scoring'
import CharacterBadge from '../../parts/CharacterBadge.vue'
import { useArena } from '../use-arena'

defineProps<{ title: string; awards: Award[] }>()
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

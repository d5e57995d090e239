<script setup lang="ts">
import type { Payout } from '@shared/games/adrenaline/match/views'
import { awardText } from '@shared/games/adrenaline/match/words/recap'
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
      <li v-for="award in awards" :key="award.seat">
        <CharacterBadge :character="cast[award.seat]" />
        {{ ' ' }}
        <b>{{ name(award.seat) }}</b>
        {{ awardText(award) }}
      </li>
    </ul>
  </div>
</template>

<script setup lang="ts">
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import type { PublicView } from '@shared/games/adrenaline/match/views'
import CharacterBadge from './CharacterBadge.vue'

const props = defineProps<{ kills: PublicView['kills']; cast: CharacterId[] }>()
const name = (seat: number) => CHARACTERS[props.cast[seat] ?? 'echo'].name
</script>

<template>
  <ol v-if="kills.length" class="kills" aria-label="Killshots">
    <li v-for="({ killer, victim, overkill }, index) in kills" :key="index" class="one-line">
      <span class="number soft">{{ index + 1 }}</span>
      <CharacterBadge :character="cast[killer]" />
      <b>{{ name(killer) }}</b>
      {{ overkill ? 'overkills' : 'kills' }} {{ name(victim) }}
    </li>
  </ol>
  <p v-else class="soft">No killshot yet.</p>
</template>

<style scoped>
.kills {
  columns: 16.5em;
}
li {
  gap: 0.3em;
  padding-block: 0.1em;
  white-space: nowrap;
  break-inside: avoid;
}
.number {
  min-width: 1.2em;
  text-align: end;
}
</style>

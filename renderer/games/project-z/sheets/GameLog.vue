<script setup lang="ts">
import type { gameLogOf } from '@shared/games/project-z/roster/game-log'
import RuledLines from '@renderer/ui/RuledLines.vue'

const MOST_GAMES = 6

/** A team's latest games, and lines for those to come. */
defineProps<{ games: ReturnType<typeof gameLogOf> }>()
</script>

<template>
  <div class="line heading">
    <h2>
      {{ games.length > MOST_GAMES ? `Last ${MOST_GAMES} of ${games.length} games` : 'Game log' }}
    </h2>
    <b>Against</b>
    <b>VP</b>
    <b>Result</b>
  </div>
  <p v-for="game in games.slice(-MOST_GAMES)" :key="game.id" class="line">
    <bdi class="truncate">{{ game.title }}</bdi>
    <bdi>{{ game.rivals }}</bdi>
    <span>{{ game.score }}</span>
    <span>{{ game.verdict }}</span>
  </p>
  <RuledLines class="to-come" />
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr) 12mm 18mm;
  align-items: baseline;
  gap: 3mm;
  padding-block: 0.6mm;
  border-bottom: 0.5pt solid var(--line);
}
.heading {
  padding: 0;
  border-bottom: 1pt solid;
  break-after: avoid;
}
bdi {
  text-align: left;
}
.to-come {
  min-height: calc(7.5mm + var(--fit) * 21mm);
}
</style>

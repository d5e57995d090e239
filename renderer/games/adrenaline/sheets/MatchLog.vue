<script setup lang="ts">
import { ordinal } from '@shared/core/words'
import type { Outing } from '@shared/games/adrenaline/roster/outings'

/** A player's latest matches, and then lines for those to come, as far as the foot of the page. */
const props = defineProps<{ outings: Outing[] }>()
/** As many as fit on Letter below the fullest cards. */
const LATEST = 4
const LINES_ON_A_PAGE = 40
const COLUMNS = ['Match', 'Character', 'Place', 'Score', 'Killshots', 'Deaths', 'Notes']

const rows = props.outings.slice(-LATEST).map((outing) => [
  outing.matchNumber,
  outing.character,
  ordinal(outing.place),
  outing.score,
  // A result that was typed in says nothing of these.
  ...(outing.isTracked ? [outing.kills, outing.deaths] : []),
])
</script>

<template>
  <h2>Match log</h2>
  <p class="cells heads">
    <span v-for="column in COLUMNS" :key="column">{{ column }}</span>
  </p>
  <div class="room">
    <div class="log">
      <p v-for="(_, line) in LINES_ON_A_PAGE" :key="line" class="cells">
        <span v-for="(name, column) in COLUMNS" :key="name">{{ rows[line]?.[column] }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
h2 {
  margin: 3mm 0 0.5mm;
  font-size: 12pt;
}
.room {
  position: relative;
  flex: 1;
}
/* The lines that do not fit wrap into a second column, out of sight, so none is cut in half. */
.log {
  position: absolute;
  inset: 0;
  display: flex;
  flex-flow: column wrap;
  column-gap: 10mm;
  overflow: hidden;
}
.log .cells {
  flex: 1 0 6.5mm;
  width: 100%;
  border-bottom: 0.5pt solid var(--line);
}
.cells {
  display: grid;
  grid-template-columns: 13mm 28mm repeat(4, 16mm) 1fr;
  font-size: 9pt;
}
.cells span {
  display: grid;
  place-items: center;
}
.cells span:is(:nth-child(2), :last-child) {
  justify-items: start;
  padding-left: 2mm;
}
.log span + span {
  border-left: 0.5pt solid var(--line);
}
.heads {
  border-bottom: 0.75pt solid;
  font-size: 7.5pt;
  font-weight: 600;
}
</style>

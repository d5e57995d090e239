<script setup lang="ts">
import { endOfTurn, FRENZY_ACTIONS } from '@shared/games/adrenaline/data/turn'
import { RUSH_RULES } from '@shared/games/adrenaline/reference'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'

defineProps<{ dlc: boolean; hasFrenzy: boolean }>()

/** No line breaks between a move and its number. */
const frenzy = (count: 1 | 2) => FRENZY_ACTIONS[count].join('; ').replace(/ (?=\d)/g, '\u00a0')
</script>

<template>
  <div class="rules">
    <section>
      <h2>
        Your turn
        <SourceMark source="reported" />
      </h2>
      <p>Two actions, the same one twice if you like:</p>
      <ul>
        <li>Move 3.</li>
        <li>Move 1 and grab. With 3 damage, move&nbsp;2.</li>
        <li>Shoot. With 6 damage, move 1 first.</li>
      </ul>
    </section>
    <section>
      <h2>
        End of turn
        <SourceMark source="printed" />
      </h2>
      <ol>
        <li v-for="step in endOfTurn(dlc)" :key="step">{{ step }}</li>
      </ol>
    </section>
    <section v-if="hasFrenzy">
      <h2>
        Final frenzy
        <SourceMark source="reported" />
      </h2>
      <ul>
        <li>Before the starting player, two of: {{ frenzy(2) }}.</li>
        <li>From the starting player on, one of: {{ frenzy(1) }}.</li>
      </ul>
    </section>
  </div>
  <section v-if="dlc" class="rush">
    <h2>
      Adrenaline rush
      <SourceMark source="printed" />
    </h2>
    <ul>
      <li v-for="rule in RUSH_RULES" :key="rule">{{ rule }}</li>
    </ul>
  </section>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: 1fr 0.9fr;
  grid-auto-columns: 1.15fr;
  grid-auto-flow: column;
  gap: 4mm;
}
section {
  font-size: 8pt;
  line-height: 1.3;
}
h2 {
  margin: 3mm 0 1mm;
  padding-bottom: 0.5mm;
  border-bottom: 0.75pt solid;
  font-size: 12pt;
}
ul,
ol {
  list-style: revert;
}
li {
  margin-left: 4mm;
  break-inside: avoid;
}
.rush ul {
  columns: 2;
  column-gap: 4mm;
}
</style>

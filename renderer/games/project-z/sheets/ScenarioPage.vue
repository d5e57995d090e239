<script setup lang="ts">
import { isEqual } from '@shared/core/is-equal'
import { describeRuling, matchRulings } from '@shared/core/rulings'
import { readTrait, traitText, type Faces } from '@shared/games/project-z/data/traits'
import { rulingsAtStake } from '@shared/games/project-z/match/offers/rulings'
import { TABLE_RULES, TURN_ORDER } from '@shared/games/project-z/reference'
import { RULINGS, type Rulings } from '@shared/games/project-z/rulings'
import { scenarioSource, setUpNotes } from '@shared/games/project-z/scenarios/briefing'
import { scenarioNumber } from '@shared/games/project-z/scenarios/built-in'
import { objectiveLine, scenarioLine, SCORINGS } from '@shared/games/project-z/scenarios/scenario'
import { taleOf } from '@shared/games/project-z/scenarios/tales'
import FittedSheet from '@renderer/kit/paper/FittedSheet.vue'
import { placements } from '../map/items'
import TableMap from '../map/TableMap.vue'
import SpawnTable from '../parts/SpawnTable.vue'
import type { PaperTable } from './paper-tables'

/** How to set up, play and score one game. The slot follows the scoring. */
const { table, faces } = defineProps<{ table: PaperTable; faces: Faces }>()
const { scenario, rulings, teams, fight } = table
const number = scenarioNumber(scenario.id)
const played = !fight ? 0 : fight.phase === 'count-up' ? fight.turn : fight.turn - 1
const notes = setUpNotes(scenario).filter(({ source }) => source === scenarioSource(scenario))
const { text: scoring, house = '' } = SCORINGS[scenario.scoring]

const braindead = readTrait('Braindead')
const rules = [...TURN_ORDER, ...TABLE_RULES].map(({ title, text }) => ({
  title,
  text: text.replace(traitText(braindead), traitText(braindead, faces)),
}))

const USED_IN_EVERY_GAME = ['combat-die', 'hand-size', 'melee', 'long-range']
const wanted = [...USED_IN_EVERY_GAME, ...Object.keys(rulingsAtStake(scenario, teams, rulings))]
const rulingLines = Object.entries(matchRulings(RULINGS)).flatMap(([id, ruling]) => {
  const value = rulings[id as keyof Rulings]
  const isSaid = wanted.includes(id) || !isEqual(value, ruling.default)
  return isSaid ? { title: ruling.title, text: describeRuling(ruling, value) } : []
})
</script>

<template>
  <FittedSheet class="scenario-sheet">
    <p v-if="table.title" class="eyebrow">
      {{ [table.title, ...teams.map(({ name }) => name)].join(' · ') }}
    </p>
    <h1>
      {{ number ? `${number}. ` : '' }}
      <bdi>{{ scenario.name }}</bdi>
    </h1>
    <p v-if="number">
      <i>{{ taleOf(scenario) }}</i>
    </p>
    <p>
      {{ scenarioLine(scenario) }}. Diamonds are entry points, squares are Loot, and the grid is 6″.
    </p>
    <div class="top keep-together">
      <TableMap :scenario="scenario" measured />
      <div>
        <SpawnTable :scenario="scenario" :rulings="rulings" :played="played" />
        <p v-if="teams.some(({ faction }) => faction === 'zombie-team')">
          <b>A Zombie Team plays: it chooses how many enter, in place of this schedule.</b>
        </p>
      </div>
    </div>
    <div class="two-columns">
      <h2>Set-up</h2>
      <p v-for="({ text }, index) in notes" :key="index">
        {{ text }}
      </p>
      <p v-for="{ title, lines } in placements(scenario)" :key="title">
        <b>The {{ title }}</b>
        <span v-for="line in lines" :key="line" class="measure">{{ line }}</span>
      </p>
      <h2>Each turn</h2>
      <p v-for="{ title, text } in rules" :key="title">
        <b>{{ title }}.</b>
        {{ text }}
      </p>
      <div class="keep-together">
        <h2>Scoring</h2>
        <p>{{ scoring }} {{ house }}</p>
        <slot>
          <p v-for="(objective, id) in scenario.objectives" :key="id">
            <b>Objective:</b>
            {{ objectiveLine(objective) }}.
          </p>
        </slot>
      </div>
      <h2>Agreed rulings</h2>
      <p class="rulings">
        <template v-for="{ title, text } in rulingLines" :key="title">
          <b>{{ title }}:</b>
          {{ text }}.{{ ' ' }}
        </template>
        These, and the map, are not official.
      </p>
    </div>
  </FittedSheet>
</template>

<style scoped>
.scenario-sheet {
  font-size: calc(7.5pt + var(--fit) * 1.25pt);
}
.top {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(min-content, 2fr);
  align-items: start;
  gap: 4mm;
  margin-block: 2mm;
}
.top .map {
  max-height: calc(60mm + var(--fit) * 30mm);
}
.top .spawns {
  font-size: 8pt;
}
.top .spawns :deep(td) {
  padding-block: 0.9mm;
}
.two-columns {
  columns: 2;
  column-gap: 6mm;
}
.two-columns h2 {
  margin: 0;
  padding-block: 2mm 1mm;
}
.two-columns p {
  margin-bottom: 0.8mm;
}
.measure {
  display: block;
  font-size: 0.94em;
  line-height: 1.25;
}
.rulings {
  font-size: 0.94em;
}
</style>

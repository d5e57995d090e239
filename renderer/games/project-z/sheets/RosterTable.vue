<script setup lang="ts">
import { isSample, profileLine, signed } from '@shared/games/project-z/data/card'
import type { Career } from '@shared/games/project-z/roster/careers'
import type { Rulings } from '@shared/games/project-z/rulings'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'
import type { PaperTeam } from './paper-teams'
import PaperPortrait from './PaperPortrait.vue'
import RosterRow from './RosterRow.vue'

const BLANK_ROWS = 15

const props = defineProps<{
  team: PaperTeam | null
  rulings: Rulings
  careers: Career[]
  hasExperience: boolean
}>()
const tallies = ['Games', 'Kills', 'Loot', ...(props.hasExperience ? ['Exp.'] : [])]

function careerOf(number: number): (number | undefined)[] {
  const career = props.careers.find((one) => one.number === number)
  const experience = career && (career.now?.experience ?? 0)
  return [career?.games, career?.kills, career?.loot, experience].slice(0, tallies.length)
}
</script>

<template>
  <table>
    <thead>
      <tr>
        <th scope="col" class="who truncate">
          <bdi>{{ team?.name ?? 'Miniature' }}</bdi>
        </th>
        <th scope="col">Shooting, range (long)</th>
        <th scope="col" class="melee">Melee</th>
        <th scope="col" class="resist">Resist</th>
        <th scope="col" class="state">In this game</th>
        <th v-for="name in tallies" :key="name" scope="col" class="tally">{{ name }}</th>
      </tr>
    </thead>
    <template v-if="team">
      <tbody v-for="({ card, miniatures, edge }, unit) in team.units" :key="unit">
        <tr class="card-row">
          <td :colspan="5 + tallies.length">
            <TickBoxes v-if="team.isOpen" />
            <bdi class="display">{{ card.title }}</bdi>
            <b>{{ card.grit }} Grit{{ edge ? `, edge ${signed(edge)}` : '' }}.</b>
            {{ profileLine(card) }}.
            <i>{{ card.traits.join(', ') }}</i>
            {{ isSample(card) ? '(sample card)' : '' }}
          </td>
        </tr>
        <RosterRow
          v-for="miniature in miniatures"
          :key="miniature.number"
          v-bind="{ team, card, miniature, rulings }"
        >
          <td v-for="(count, at) in careerOf(miniature.number)" :key="at" class="tally">
            {{ count }}
          </td>
        </RosterRow>
      </tbody>
    </template>
    <tbody v-else>
      <tr v-for="row in BLANK_ROWS" :key="row">
        <td><PaperPortrait /></td>
        <td v-for="column in 3" :key="column" class="pencil" />
        <td class="pencil">
          <TickBoxes v-for="label in ['Shocked', 'Loot', 'Slain']" :key="label" :label="label" />
          <TickBoxes v-for="label in ['Wounds', 'Reload']" :key="label" :label="label" :count="2" />
        </td>
        <td v-for="name in tallies" :key="name" class="tally" />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  --portrait: calc(8.5mm + var(--fit) * 11mm);
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-size: calc(7pt + var(--fit) * 1pt);
  line-height: 1.15;
}
table :deep(:is(th, td)) {
  padding: 0.4mm 2mm 0.4mm 0;
  border-bottom: 0.5pt solid var(--line);
  text-align: start;
  vertical-align: middle;
}
thead th {
  font-size: 7pt;
  white-space: nowrap;
}
.who {
  width: calc(var(--portrait) + 29mm);
}
.melee {
  width: 25mm;
}
.resist {
  width: 11mm;
}
.state {
  width: calc(50mm - var(--fit) * 13mm);
}
table :deep(.ticks-cell) {
  padding-right: 0;
}
table :is(th, td).tally {
  width: 7.5mm;
  padding-inline: 0;
  text-align: center;
}
th.tally {
  font-size: 6pt;
}
td.tally {
  font-size: 9pt;
}
td.tally,
.pencil {
  border-left: 0.5pt solid var(--line);
}
table td.pencil {
  padding-left: 1mm;
}
/* Allow a page break at any row, or a card's few rows would all move on and leave their heading. */
table :deep(tr) {
  break-before: auto;
}
.card-row {
  break-after: avoid;
}
table .card-row td {
  border-top: 1pt solid;
}
.card-row .display {
  margin-right: 1mm;
  font-size: calc(11pt + var(--fit) * 3pt);
}
</style>

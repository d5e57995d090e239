<script setup lang="ts">
import { END_NAMES, type TeamQuestions } from '@shared/games/project-z/facts/questions'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'
import type { PaperTeam } from './paper-teams'

/** One team's part of a result slip, in the order of its part of the result form. */
defineProps<{ team: TeamQuestions; paper: PaperTeam; escapeWords: string | null }>()
const MARKED = ['shocked', 'slain', 'absent'] as const
</script>

<template>
  <section class="keep-together">
    <h2 class="one-line">
      <bdi class="grow two-lines">{{ team.name }}{{ paper.player && ` · ${paper.player}` }}</bdi>
      <span>VP ______</span>
    </h2>
    <p v-if="team.cards.length > 1">
      <b>Cards fielded:</b>
      {{ ' ' }}
      <TickBoxes
        v-for="{ id, title } in team.cards"
        :key="id"
        :label="title"
        :ticked="!paper.isOpen && team.unitIds.includes(id)"
      />
    </p>
    <table>
      <thead>
        <tr>
          <td />
          <th v-for="end in MARKED" :key="end" scope="col" class="tick">{{ END_NAMES[end] }}</th>
          <th scope="col" class="by">Slain by</th>
          <th v-if="escapeWords" scope="col" class="tick">{{ escapeWords }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ number, name, answer } in team.miniatures" :key="number">
          <th scope="row" class="truncate" dir="auto">{{ name }}</th>
          <td v-for="end in MARKED" :key="end" class="tick">
            <span class="tick-box" :data-ticked="answer.end === end" />
          </td>
          <td class="by" />
          <td v-if="escapeWords" class="tick"><span class="tick-box" /></td>
        </tr>
      </tbody>
    </table>
    <p class="tallies">
      <TickBoxes v-for="({ label }, id) in team.objectives" :key="id" :label="label" />
      <span v-for="{ key, label } in team.tallies" :key="key">{{ label }} ______</span>
    </p>
  </section>
</template>

<style scoped>
h2 span {
  flex: none;
}
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}
thead th {
  font-size: 6pt;
  line-height: 1;
  vertical-align: bottom;
}
tbody tr {
  height: calc(4.2mm + var(--fit) * 3.8mm);
  border-bottom: 0.5pt solid var(--line);
}
tbody th {
  font-weight: 400;
  text-align: left;
}
.tick {
  width: 10mm;
  text-align: center;
}
.by {
  width: 17mm;
}
td.by {
  border-inline: 0.5pt solid var(--line);
}
.tallies {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 1mm 3mm;
  padding-top: calc(1mm + var(--fit) * 2mm);
}
</style>

<script setup lang="ts">
import { rulesOf } from '@shared/games/project-z/data/factions'
import { traitText, type Faces } from '@shared/games/project-z/data/traits'
import { traitsInUse } from '@shared/games/project-z/roster/summary'
import type { Rulings } from '@shared/games/project-z/rulings'
import type { PaperTeam } from './paper-teams'

const props = defineProps<{ team: PaperTeam; rulings: Rulings; faces: Faces }>()
const cards = new Map(props.team.units.map(({ card }) => [card.id, card]))
const noted = [{ title: 'the team', notes: props.team.notes }, ...cards.values()].filter(
  ({ notes }) => notes,
)
</script>

<template>
  <div class="keep-together">
    <h2>
      Rules of
      <bdi>{{ team.name }}</bdi>
    </h2>
    <ul>
      <li v-for="{ title, text } in rulesOf(team.faction)" :key="title">
        <b>{{ title }}:</b>
        {{ text }}
      </li>
      <li v-for="trait in traitsInUse(team, rulings)" :key="trait.label">
        <b>{{ trait.label }}:</b>
        {{ traitText(trait, faces) }}
      </li>
    </ul>
  </div>
  <p v-for="({ title, notes }, place) in noted" :key="place">
    <b>
      Notes on
      <bdi>{{ title }}:</bdi>
    </b>
    {{ notes }}
  </p>
</template>

<style scoped>
ul {
  columns: 2;
  column-gap: 6mm;
  font-size: calc(7pt + var(--fit) * 2pt);
  line-height: 1.25;
}
li {
  padding-bottom: calc(0.3mm + var(--fit) * 1mm);
  break-inside: avoid;
}
p {
  margin-top: 2mm;
  white-space: pre-wrap;
}
</style>

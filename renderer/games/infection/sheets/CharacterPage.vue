<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/core/total'
import type { Survivor } from '@shared/games/infection/match/state'
import type { Rulings } from '@shared/games/infection/rulings'
import WeaponTable from '../parts/WeaponTable.vue'
import type { PrintedCareer } from './career-rows'
import CareerTable from './CareerTable.vue'
import CharacterHead from './CharacterHead.vue'
import FullPage from './FullPage.vue'
import NotesPart from './NotesPart.vue'
import { linesOf } from './pages'
import StoryLists from './StoryLists.vue'
import { carriedLines, goalLines, secretLines, type TickLine } from './tick-lines'
import TickList from './TickList.vue'

/** With no Survivor, it is left for a pencil. */
const props = defineProps<{ survivor?: Survivor; career?: PrintedCareer; rulings: Rulings }>()
const weapons = computed(() => props.survivor?.weapons ?? [])
const carried = computed(() => carriedLines(props.survivor))
const kitRows = computed(() => Math.max(3, weapons.value.length + 1, carried.value.length) + 1)
const notes = computed(() => (props.survivor?.notes ? [props.survivor.notes] : []))

/** What a Letter page has left for kit, Goals, secrets and notes, in millimetres. */
const ROOM = 63
const ROW = 6.5

/** A story too long for the front goes whole onto a second page, and does not spill there. */
const hasBack = computed(() => {
  const heightOf = (lines: TickLine[]) =>
    total(lines.map(({ text }) => 2.5 + 4 * linesOf(text, 50)))
  const lists = [goalLines(props.survivor), secretLines(props.survivor)].map(heightOf)
  const written = total(notes.value.map((text) => 4.5 * linesOf(text, 110)))
  return ROW * (kitRows.value + 1) + Math.max(2 * ROW, ...lists) + written > ROOM
})
</script>

<template>
  <FullPage :reminders="['turn', 'health']">
    <CharacterHead :survivor="survivor" :rulings="rulings" />
    <div class="kit">
      <div>
        <h2>Weapons and their kills †</h2>
        <WeaponTable :sheet="survivor" :spare="kitRows - weapons.length - 1" />
      </div>
      <TickList title="Carries" :lines="carried" :rows="kitRows" />
    </div>
    <StoryLists v-if="!hasBack" :sheet="survivor" :rows="3" />
    <CareerTable :career="career" />
    <NotesPart :notes="hasBack ? [] : notes" />
  </FullPage>
  <FullPage v-if="hasBack">
    <h1>
      <bdi>{{ survivor?.label }}</bdi>
    </h1>
    <StoryLists :sheet="survivor" :rows="6" />
    <NotesPart :notes="notes" />
  </FullPage>
</template>

<style scoped>
.kit {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6mm;
}
.kit :deep(:is(tr, .spare)) {
  height: 6.5mm;
  font-size: 9pt;
}
</style>

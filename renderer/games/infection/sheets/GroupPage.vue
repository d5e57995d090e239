<script setup lang="ts">
import type { Survivor } from '@shared/games/infection/match/state'
import type { Rulings } from '@shared/games/infection/rulings'
import SheetHead from '@renderer/kit/paper/SheetHead.vue'
import FullPage from './FullPage.vue'
import GroupCard from './GroupCard.vue'
import NotesPart from './NotesPart.vue'

/** On a roomy page the portraits are larger, and each card has a line for another weapon. */
defineProps<{
  rows: (Survivor | undefined)[][]
  rulings: Rulings
  isRoomy?: boolean
  hasNotes?: boolean
}>()
</script>

<template>
  <FullPage :reminders="['health']">
    <SheetHead title="The group">
      <template #aside>Health boxes and kill ratings are house rules.</template>
    </SheetHead>
    <div
      v-for="(row, line) in rows"
      :key="line"
      class="cards"
      :data-roomy="isRoomy"
      :class="{ grow: !hasNotes }"
    >
      <GroupCard
        v-for="(one, index) in row"
        :key="index"
        :survivor="one"
        :rulings="rulings"
        :spare="one ? Number(isRoomy) : 3"
      />
      <GroupCard v-if="row.length < 2" :rulings="rulings" :spare="1" />
    </div>
    <NotesPart v-if="hasNotes" />
  </FullPage>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2.5mm;
  --portrait: 12mm;
}
[data-roomy='true'] {
  --portrait: 19mm;
}
</style>

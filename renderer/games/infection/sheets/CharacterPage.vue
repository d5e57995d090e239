<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { Survivor } from '@shared/games/infection/match/state'
import type { Rulings } from '@shared/games/infection/rulings'
import { heightOf, PAGE_MM } from '@renderer/kit/paper/fit'
import LogTable from '@renderer/kit/paper/LogTable.vue'
import WeaponTable from '../parts/WeaponTable.vue'
import { CAREER_COLUMNS, type PrintedCareer } from './career-rows'
import CharacterHead from './CharacterHead.vue'
import FullPage from './FullPage.vue'
import NotesPart from './NotesPart.vue'
import StoryLists from './StoryLists.vue'
import { carriedLines } from './tick-lines'
import TickList from './TickList.vue'

/** With no Survivor, it is left for a pencil. */
const props = defineProps<{ survivor?: Survivor; career?: PrintedCareer; rulings: Rulings }>()
const weapons = computed(() => props.survivor?.weapons ?? [])
const carried = computed(() => carriedLines(props.survivor))
const kitRows = computed(() => Math.max(3, weapons.value.length + 1, carried.value.length) + 1)
const notes = computed(() => (props.survivor?.notes ? [props.survivor.notes] : []))

/** A story too long for the front goes whole on to a second page. */
const hasBack = ref(false)
const front = useTemplateRef('front')
onMounted(() => (hasBack.value = heightOf(front.value?.$el) > PAGE_MM))
</script>

<template>
  <FullPage ref="front" :reminders="['turn', 'health']">
    <CharacterHead :survivor="survivor" :rulings="rulings" />
    <div class="kit">
      <div>
        <h2>Weapons and their kills †</h2>
        <WeaponTable :sheet="survivor" :spare="kitRows - weapons.length - 1" />
      </div>
      <TickList title="Carries" :lines="carried" :rows="kitRows" />
    </div>
    <StoryLists v-if="!hasBack" :sheet="survivor" :rows="3" />
    <LogTable
      title="Career"
      :note="career?.totals"
      :columns="CAREER_COLUMNS"
      :rows="career?.rows ?? []"
    />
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

<script setup lang="ts">
import type { Stage } from '@shared/games/infection/data/stage'
import SheetHead from '@renderer/kit/paper/SheetHead.vue'
import FullPage from './FullPage.vue'
import NotesPart from './NotesPart.vue'
import StageBlock from './StageBlock.vue'

export type Part = { number: number; from?: string; stage?: Stage } | { notes: string[] }

defineProps<{ parts: Part[]; title?: string; pool: number | null; tokens: number }>()
</script>

<template>
  <FullPage :reminders="['infected']">
    <SheetHead :title="title ? `Stage sheet: ${title}` : 'Stage sheet'">
      <template #aside>
        For the Infected player only.
        <template v-if="pool !== null">Pool now: {{ pool }}.</template>
      </template>
    </SheetHead>
    <template v-for="(part, index) in parts" :key="index">
      <NotesPart v-if="'notes' in part" :notes="part.notes" />
      <StageBlock v-else v-bind="part" :tokens="tokens" />
    </template>
  </FullPage>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/core/total'
import { describeSpecial, type Stage } from '@shared/games/infection/data/stage'
import { present } from '@shared/games/infection/match/lookups'
import { stageTokens } from '@shared/games/infection/match/travel'
import type { Infection } from '@shared/games/infection/types'
import type { SheetProps } from '@renderer/kit/sheet-props'
import FullPage from './FullPage.vue'
import NotesPart from './NotesPart.vue'
import { linesOf, paginate } from './pages'
import type { PlannedRoute } from './planned-route'
import SheetTitle from './SheetTitle.vue'
import StageBlock from './StageBlock.vue'

const props = defineProps<SheetProps<Omit<Infection, 'setup'> & { setup: PlannedRoute }>>()

/** What a Letter page has left for the stages, in millimetres. */
const ROOM = 196
const BLANK = { stages: 3, tokens: 20 }

/** The journey that is being planned, or else the chosen one. */
const plan = computed(() => {
  const { blank, setup, match } = props
  if (blank) return null
  if (setup) return { ...setup, pool: null, jots: [] }
  if (!match?.state) return null
  const tokens = stageTokens(present(match.state).length, match.rulings)
  return { ...match.state, title: match.title, tokens }
})
const tokens = computed(() => plan.value?.tokens || BLANK.tokens)

type Part = { number: number; from?: string; stage?: Stage } | { notes: string[] }

function textsOf(part: Part): string[] {
  if ('notes' in part) return part.notes
  const { notes = '', specials = [], equipment = [] } = part.stage ?? {}
  const described = specials.map((one) => `${one.name}: ${describeSpecial(one)}. ${one.notes}`)
  return [notes, ...described, ...equipment.map(({ name }) => name)]
}
const heightOf = (part: Part) =>
  22 +
  5 * Math.ceil(tokens.value / 25) +
  total(textsOf(part).map((text) => 1 + 4.5 * linesOf(text, 110)))

const pages = computed(() => {
  const stages = plan.value?.stages ?? Array<undefined>(BLANK.stages).fill(undefined)
  const parts: Part[] = stages.map((stage, index) => ({
    number: index + 1,
    from: stages[index - 1]?.name ?? plan.value?.from,
    stage,
  }))
  const notes = plan.value?.jots.map(({ text }) => text) ?? []
  return paginate(notes.length ? [...parts, { notes }] : parts, heightOf, ROOM)
})
</script>

<template>
  <FullPage v-for="(parts, page) in pages" :key="page" :reminders="['infected']">
    <SheetTitle :title="plan?.title ? `Stage sheet: ${plan.title}` : 'Stage sheet'">
      For the Infected player only.
      <template v-if="plan && plan.pool !== null">Pool now: {{ plan.pool }}.</template>
    </SheetTitle>
    <template v-for="(part, index) in parts" :key="index">
      <NotesPart v-if="'notes' in part" :notes="part.notes" />
      <StageBlock v-else v-bind="part" :tokens="tokens" />
    </template>
  </FullPage>
</template>

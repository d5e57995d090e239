<script setup lang="ts">
import { h } from 'vue'
import { hereTonight } from '@shared/games/infection/match/lookups'
import { stageTokens } from '@shared/games/infection/rulings'
import type { Infection } from '@shared/games/infection/types'
import { useMeasured } from '@renderer/kit/paper/fit'
import { measuredPages } from '@renderer/kit/paper/paginate'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import type { PlannedRoute } from './planned-route'
import StagePage, { type Part } from './StagePage.vue'

const props = defineProps<SheetProps<Omit<Infection, 'setup'> & { setup: PlannedRoute }>>()

const BLANK = { stages: 3, tokens: 20 }

/** The journey that is being planned, or else the chosen one. */
function planned() {
  const { blank, setup, match } = props
  if (blank) return null
  if (setup) return { ...setup, pool: null, jots: [] }
  if (!match?.state) return null
  const tokens = stageTokens(hereTonight(match.state).length, match.rulings)
  return { ...match.state, title: match.title, tokens }
}

const plan = planned()
const about = { title: plan?.title, pool: plan?.pool ?? null, tokens: plan?.tokens || BLANK.tokens }
const stages = plan?.stages ?? Array<undefined>(BLANK.stages).fill(undefined)
const allParts: Part[] = stages.map((stage, index) => ({
  number: index + 1,
  from: stages[index - 1]?.name ?? plan?.from,
  stage,
}))
if (plan?.jots.length) allParts.push({ notes: plan.jots.map(({ text }) => text) })
const pages = useMeasured((measure) =>
  measuredPages(allParts, (parts) => h(StagePage, { ...about, parts }), measure),
)
</script>

<template>
  <StagePage v-for="(parts, page) in pages" :key="page" v-bind="about" :parts="parts" />
</template>

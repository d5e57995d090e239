<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '@shared/games/project-z/data/card'
import { veteranMarks } from '@shared/games/project-z/hold-out/advances'
import { Scar, SCARS, scarsOf, scarThatApplies } from '@shared/games/project-z/hold-out/scars'
import { conditionOf, conditionsOf, holdsOut } from '@shared/games/project-z/roster/fielding'
import { CONDITION_NAMES, type Miniature, type Team } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import { useEntries } from '../parts/use-entries'

/** A miniature's condition and experience, with a menu to change it by hand. */
const props = defineProps<{ team: Team; miniature: Miniature; profile: Card; rulings: Rulings }>()
const enter = useEntries()
const condition = computed(() => conditionOf(props.team, props.miniature, props.rulings))
const isVeteran = computed(() => holdsOut(props.team, props.rulings))

const items = computed(() => {
  const { team, miniature, profile, rulings } = props
  const { number } = miniature
  const conditions = conditionsOf(team, rulings)
    .filter((one) => one !== 'awaiting')
    .filter((one) => one !== condition.value)
    .map((condition) => ({
      label: `Mark as ${CONDITION_NAMES[condition]}`,
      run: () => enter(team.id, { type: 'condition', number, condition }),
    }))
  const adjust = (label: string, of: 'experience' | 'scars', by: number, scar?: Scar) => ({
    label: scar ? `${label}: ${SCARS[scar].name}` : label,
    disabled: by < 0 && !miniature[of],
    run: () => enter(team.id, { type: 'adjust', number, of, by, ...(scar && { scar }) }),
  })
  const adjustments = [
    adjust('Add 1 experience', 'experience', 1),
    adjust('Take away 1 experience', 'experience', -1),
    ...[...new Set(scarsOf(miniature))].map((scar) =>
      adjust('Take away a scar', 'scars', -1, scar),
    ),
    ...Scar.options
      .filter((scar) => scarThatApplies(scar, profile, miniature) === scar)
      .map((scar) => adjust('Add a scar', 'scars', 1, scar)),
  ]
  return isVeteran.value ? [...conditions, ...adjustments] : conditions
})
</script>

<template>
  <AppTag v-if="condition !== 'ready'" :tone="condition === 'dead' ? 'bad' : 'warn'">
    {{ CONDITION_NAMES[condition] }}
  </AppTag>
  <template v-if="isVeteran">
    <AppTag v-for="mark in veteranMarks(miniature)" :key="mark" tone="accent">{{ mark }}</AppTag>
    <AppTag>{{ miniature.experience ?? 0 }} experience</AppTag>
  </template>
  <AppMenu :items="items">Change by hand</AppMenu>
</template>

<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed } from 'vue'
import { explainSum } from '@shared/core/source'
import { readTrait, traitText } from '@shared/games/project-z/data/traits'
import {
  advanceName,
  isStat,
  nextAdvanceAt,
  veteranMarks,
} from '@shared/games/project-z/hold-out/advances'
import { experienceOf } from '@shared/games/project-z/hold-out/earnings'
import { advancesToChoose } from '@shared/games/project-z/hold-out/offers'
import type { Part } from '@shared/games/project-z/roster/aftermath'
import type { Miniature, Unit } from '@shared/games/project-z/roster/team'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import MiniatureName from '../parts/MiniatureName.vue'
import { useAfterGame } from './use-after-game'

/** A miniature with no `part` did not play, and shows only to be corrected or advanced. */
const props = defineProps<{
  unit: Unit
  miniature: Miniature
  /** The number that it played under. */
  playedAs: number
  part?: Part
  isCorrecting: boolean
}>()
const { team, rulings, isLatest, amend, enter } = useAfterGame()
const { number } = props.miniature
const gain = computed(() => props.part && experienceOf(props.part, rulings.value))
const standing = computed(() => {
  const next = nextAdvanceAt(props.miniature, rulings.value)
  const total = `Has ${props.miniature.experience ?? 0}${next ? ` of ${next}` : ''}`
  return [total, ...veteranMarks(props.miniature)].join(' · ')
})
const advances = computed(() => {
  const due = advancesToChoose(team.value, rulings.value).find(
    (one) => one.miniature.number === number,
  )
  return (isLatest.value && due ? due.choices : []).map((advance) => ({
    label: isStat(advance) ? advanceName(advance) : `${advance}: ${traitText(readTrait(advance))}`,
    run: () => enter({ type: 'advance', number, advance }),
  }))
})
const credit = (what: 'part' | 'loot' | 'kill', isEarned: boolean) =>
  bound(isEarned, (isEarned) =>
    amend({ type: 'credit', number: props.playedAs, for: what, isEarned }),
  )
</script>

<template>
  <li v-if="part || isCorrecting || advances.length" class="row" :aria-label="`#${number}`">
    <MiniatureName class="grow" v-bind="{ team, unit, miniature }" />
    <p class="sum soft">
      <span>{{ gain ? explainSum(gain) : 'Did not play' }}</span>
      <span>{{ standing }}</span>
    </p>
    <b class="display big-number">+{{ gain?.total ?? 0 }}</b>
    <AppMenu v-if="advances.length" variant="primary" :icon="Star" :items="advances">
      Advance
    </AppMenu>
    <div v-if="isCorrecting" class="row credits">
      <CheckField label="Took part" v-bind="credit('part', !!part)" />
      <CheckField
        label="Recovered Loot"
        :disabled="!part"
        v-bind="credit('loot', part?.loot !== undefined)"
      />
      <CheckField label="Slew a rival" :disabled="!part" v-bind="credit('kill', !!part?.kills)" />
    </div>
  </li>
</template>

<style scoped>
li {
  justify-content: end;
  row-gap: 0;
  min-height: 3rem;
  border-top: 1px solid var(--line);
}
.miniature-name {
  flex-basis: 11rem;
}
.sum {
  display: grid;
  font-size: var(--text-xs);
  text-align: end;
}
.credits {
  flex-basis: 100%;
  gap: 0 var(--space-4);
  padding-left: var(--target);
}
</style>

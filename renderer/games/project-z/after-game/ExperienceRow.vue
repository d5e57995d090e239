<script setup lang="ts">
import { computed } from 'vue'
import { explainSum } from '@shared/core/source'
import { nextAdvanceAt, veteranMarks } from '@shared/games/project-z/hold-out/advances'
import { experienceOf } from '@shared/games/project-z/hold-out/earnings'
import type { Part } from '@shared/games/project-z/roster/aftermath'
import { shownNumber, type Miniature, type Unit } from '@shared/games/project-z/roster/team'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import MiniatureName from '../parts/MiniatureName.vue'
import { useAfterGame } from './use-after-game'

/** A miniature with no `part` did not play, and shows only to be corrected. */
const props = defineProps<{
  unit: Unit
  miniature: Miniature
  /** The number that it played under. */
  playedAs: number
  part?: Part
  isCorrecting: boolean
}>()
const { team, rulings, amend } = useAfterGame()
const gain = computed(() => props.part && experienceOf(props.part, rulings.value))
const standing = computed(() => {
  const next = nextAdvanceAt(props.miniature, rulings.value)
  const total = `${props.miniature.experience ?? 0} experience${next ? `, next advance at ${next}` : ''}`
  return [total, ...veteranMarks(props.miniature)].join(' · ')
})
const credit = (what: 'part' | 'loot' | 'kill', isEarned: boolean) =>
  bound(isEarned, (isEarned) =>
    amend({ type: 'credit', number: props.playedAs, for: what, isEarned }),
  )
</script>

<template>
  <li v-if="part || isCorrecting" class="row" :aria-label="`#${shownNumber(miniature)}`">
    <MiniatureName class="grow" v-bind="{ team, unit, miniature }" />
    <p class="sum soft">
      <span>{{ gain ? explainSum(gain) : 'Did not play' }}</span>
      <span>{{ standing }}</span>
    </p>
    <b class="display big-number">+{{ gain?.total ?? 0 }}</b>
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

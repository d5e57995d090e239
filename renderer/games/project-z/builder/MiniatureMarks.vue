<script setup lang="ts">
import { computed } from 'vue'
import { advanceName } from '@shared/games/project-z/hold-out/advances'
import { scarMarks } from '@shared/games/project-z/hold-out/scars'
import { holdsOut } from '@shared/games/project-z/roster/fielding'
import type { Problem } from '@shared/games/project-z/roster/legality'
import type { Miniature, Team } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import TallyMarks from '../parts/TallyMarks.vue'

/** What sets a miniature apart from its card: its role, its scars, its advances and its experience. */
const { team, miniature, rulings, problems } = defineProps<{
  team: Team
  miniature: Miniature
  rulings: Rulings
  problems: Problem[]
}>()
const FAULTS: Record<string, string> = {
  Hands: 'Hands too full',
  'Fitness Club': 'Must be female',
  'My Stuff': 'Too much Stuff',
}
const MOST_TALLIED = 20
const isVeteran = computed(() => holdsOut(team, rulings))
const experience = computed(() => miniature.experience ?? 0)
const faults = computed(() => problems.filter((one) => one.miniature === miniature.number))
</script>

<template>
  <p class="marks">
    <b v-for="{ rule } in faults" :key="rule" data-kind="harm">{{ FAULTS[rule] ?? rule }}</b>
    <template v-if="team.faction === 'motorcycle-gang'">
      <b v-if="miniature.prospect">Prospect</b>
      <b v-if="miniature.driver">Driver</b>
    </template>
    <b v-for="mark in scarMarks(miniature)" :key="mark" data-kind="harm">{{ mark }}</b>
    <b v-for="one in miniature.advances" :key="one" data-kind="gain">{{ advanceName(one) }}</b>
    <span v-if="isVeteran">
      <TallyMarks v-if="experience && experience <= MOST_TALLIED" :count="experience" />
      {{ experience }} exp.
    </span>
  </p>
</template>

<style scoped>
.marks {
  display: flex;
  flex-wrap: wrap;
  gap: 0.125em;
}
b {
  padding: 0 0.35em;
  outline: 1px solid transparent;
  background: #d9c996;
  color: var(--ground);
  font: 600 max(0.9em, 0.8125rem) / 1.12 var(--font-display);
}
[data-kind='harm'] {
  background: #b32a22;
  color: #fff;
}
[data-kind='gain'] {
  background: var(--lime);
}
span {
  display: flex;
  align-items: center;
  gap: 0.3em;
  width: 100%;
  font-size: max(0.8em, var(--text-xs));
  line-height: 1.3;
  white-space: nowrap;
}
</style>

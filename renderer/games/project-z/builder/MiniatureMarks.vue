<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { advanceName } from '@shared/games/project-z/hold-out/advances'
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
const MOST_TALLIED = 20
const isVeteran = computed(() => holdsOut(team, rulings))
const experience = computed(() => miniature.experience ?? 0)
const faults = computed(() => problems.filter((one) => one.miniature === miniature.number))
</script>

<template>
  <p class="marks">
    <b v-for="{ rule } in faults" :key="rule" data-kind="harm">Breaks {{ rule }}</b>
    <template v-if="team.faction === 'motorcycle-gang'">
      <b v-if="miniature.prospect">Prospect</b>
      <b v-if="miniature.driver">Driver</b>
    </template>
    <template v-if="isVeteran">
      <b v-if="miniature.scars" class="scars" data-kind="harm">
        {{ plural(miniature.scars, 'scar') }}
      </b>
      <b v-for="one in miniature.advances" :key="one" data-kind="gain">{{ advanceName(one) }}</b>
      <span>
        <TallyMarks v-if="experience && experience <= MOST_TALLIED" :count="experience" />
        {{ experience }} exp.
      </span>
    </template>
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
/* Scars go beside the tile's number, which leaves a veteran room for its advances. */
.scars {
  position: absolute;
  top: 0.2em;
  left: 2.2em;
  white-space: nowrap;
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

<script setup lang="ts">
import { Shuffle } from '@lucide/vue'
import { computed } from 'vue'
import { SURVIVAL_KIND } from '@shared/games/project-z/collection'
import type { SurvivalCard } from '@shared/games/project-z/data/card'
import {
  dealSurvival,
  stillToDeal,
  survivalShare,
} from '@shared/games/project-z/match/offers/seating'
import { survivalProblems } from '@shared/games/project-z/roster/legality'
import type { Team } from '@shared/games/project-z/roster/team'
import { useCollection } from '@renderer/kit/use-collection'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SurvivalPile from '../builder/SurvivalPile.vue'
import ProblemList from '../parts/ProblemList.vue'
import { useSetup } from './use-setup'

const emit = defineEmits<{ close: [] }>()
const { draft, seats } = useSetup()
const { all } = useCollection(SURVIVAL_KIND)
const pileOf = (team: Team) => draft.value.survival[team.id] ?? team.survival
const setPile = (team: Team, cards: SurvivalCard[]) => (draft.value.survival[team.id] = cards)
const share = computed(() => survivalShare(all.value.length, seats.value.length))

function deal() {
  const teamIds = seats.value.map(({ team }) => team.id)
  Object.assign(draft.value.survival, dealSurvival(all.value, teamIds, Math.random))
}
</script>

<template>
  <AppDialog title="Survival cards" width="wide" @close="emit('close')">
    <div class="row">
      <p class="soft small grow">
        Five a team, chosen or dealt. Noting them is optional: deal the real cards at the table, and
        the count-up asks what they scored.
      </p>
      <AppButton v-if="share" :icon="Shuffle" @click="deal">
        Deal {{ share }} each from my collection
      </AppButton>
    </div>
    <div class="columns">
      <AppPanel v-for="{ team, label } in seats" :key="team.id" :title="label">
        <p class="small">
          {{ pileOf(team).length }} noted, {{ stillToDeal(pileOf(team).length) }} dealt at the
          table.
        </p>
        <SurvivalPile
          label="Survival card"
          :of="team.id"
          :cards="pileOf(team)"
          @add="setPile(team, [...pileOf(team), $event])"
          @remove="setPile(team, pileOf(team).toSpliced($event, 1))"
        />
        <ProblemList :problems="[...survivalProblems({ survival: pileOf(team), dealt: true })]" />
      </AppPanel>
    </div>
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>

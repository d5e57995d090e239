<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { hasSeatFor } from '@shared/games/project-z/match/offers/seating'
import { MAX_CARDS } from '@shared/games/project-z/roster/team'
import { spanText } from '@shared/games/project-z/scenarios/scenario'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import NewTeamMenus from '../builder/NewTeamMenus.vue'
import ProblemList from '../parts/ProblemList.vue'
import SurvivalDialog from './SurvivalDialog.vue'
import TonightsCards from './TonightsCards.vue'
import { useSetup } from './use-setup'

const { draft, scenario, teams, offers, seats, problems, teamless, objections, goToRoster } =
  useSetup()
const isDealing = ref(false)
const playing = computed(() => seats.value.map(({ team }) => team.id))

function seat(teamId: string, plays: boolean) {
  const others = playing.value.filter((id) => id !== teamId)
  draft.value.teamIds = plays && hasSeatFor(others, teamId) ? [...others, teamId] : others
}
</script>

<template>
  <div class="teams-step">
    <AppPanel title="Who plays?">
      <p v-if="!teams.length" class="soft">
        There are no teams yet. Use the samples to play at once, or build your own.
      </p>
      <div class="stack list">
        <CheckField
          v-for="{ team, label, player } in teams"
          :key="team.id"
          :label="player ? `${label} (${player.name})` : label"
          :disabled="!hasSeatFor(playing, team.id)"
          v-bind="bound(playing.includes(team.id), (plays) => seat(team.id, plays))"
        />
      </div>
      <div v-if="seats.length" class="row field-row">
        <NumberStepper
          label="Cards a side"
          :min="1"
          :max="MAX_CARDS"
          v-bind="bound(offers.agreed, (count) => (draft.agreed = count))"
        />
        <p class="soft small grow">{{ spanText(scenario.cards) }} advised</p>
      </div>
      <div class="row">
        <NewTeamMenus ready-only :for-player="teamless[0]" @added="seat($event, true)" />
        <AppButton :icon="Pencil" @click="goToRoster">Build or edit teams</AppButton>
        <AppButton v-if="seats.length" @click="isDealing = true">Survival cards</AppButton>
      </div>
    </AppPanel>
    <SurvivalDialog v-if="isDealing" @close="isDealing = false" />
    <div class="stack">
      <div v-if="seats.length" class="lineups">
        <TonightsCards v-for="(one, index) in seats" :key="one.team.id" :index="index" />
      </div>
      <AppNotice v-for="{ message } in objections" :key="message" tone="bad">
        {{ message }}
      </AppNotice>
      <CheckField
        v-if="objections.some(({ kind }) => kind === 'rule')"
        v-model="draft.override"
        label="Start all the same"
      />
      <ProblemList :problems="problems" />
      <AppNotice v-if="seats.length && !problems.length && !objections.length" tone="good">
        The teams are legal, and each has the agreed number of cards.
      </AppNotice>
    </div>
  </div>
</template>

<style scoped>
.teams-step,
.lineups {
  display: grid;
  grid-template-columns: clamp(19rem, 33%, 28rem) minmax(0, 1fr);
  align-items: start;
  gap: var(--space-3);
}
.lineups {
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
}
.list {
  gap: 0;
}
@media (max-width: 800px) {
  .teams-step {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

<script setup lang="ts">
import { Printer, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import { isEqual } from '@shared/core/is-equal'
import { matchRulings } from '@shared/core/rulings'
import { listed, plural } from '@shared/core/words'
import { RULINGS } from '@shared/games/project-z/rulings'
import { openPrint } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import RulingsForm from '@renderer/ui/fields/RulingsForm.vue'
import WizardFrame from '@renderer/ui/WizardFrame.vue'
import MapEditor from '../map/MapEditor.vue'
import ChecklistStep from './ChecklistStep.vue'
import InitiativeStep from './InitiativeStep.vue'
import ScenarioStep from './ScenarioStep.vue'
import SidesStep from './SidesStep.vue'
import SurvivalStep from './SurvivalStep.vue'
import TeamsStep from './TeamsStep.vue'
import { provideSetup } from './use-setup'

const setup = provideSetup()
const { draft, rulings, base, scenario, teams, seats, offers, problems, refusal, begin } = setup
// Until everyone has a team there is nothing to set up, so that step comes first.
if (!teams.value.length || setup.teamless.value.length) draft.value.step = 'teams'
const isSolo = computed(() => seats.value.length === 1)
const steps = computed(() =>
  [
    { id: 'scenario', title: 'Scenario', component: ScenarioStep },
    { id: 'teams', title: 'Teams', component: TeamsStep },
    { id: 'initiative', title: 'Initiative', component: InitiativeStep },
    { id: 'sides', title: 'Sides', component: SidesStep },
    { id: 'map', title: 'Map and Loot' },
    { id: 'survival', title: 'Survival cards', component: SurvivalStep },
    { id: 'rulings', title: 'Rulings' },
    { id: 'checklist', title: 'Checklist', component: ChecklistStep },
  ].filter(({ id }) => !isSolo.value || (id !== 'initiative' && id !== 'sides')),
)
const step = computed(() => byId(steps.value, draft.value.step) ?? steps.value[0])

function summaryOf({ team, label, unitIds }: (typeof seats.value)[number], index: number): string {
  const grit = offers.value.underdogs[index]?.grit
  const some = unitIds.length < team.units.length ? `${unitIds.length} of ` : ''
  const cards = team.units.length ? some + plural(team.units.length, 'card') : 'plain zombies'
  return `${label} (${cards}${grit ? `, +${grit} Grit` : ''})`
}

async function beginOnPaper() {
  if (await begin()) openPrint({ parts: ['scenario', 'rosters'] })
}
</script>

<template>
  <WizardFrame
    v-model:step="draft.step"
    title="Set up"
    :note="setup.roundNote.value"
    :steps="steps"
    start-label="Start the game"
    :problem="refusal?.message ?? (seats.length ? null : 'Choose who plays, in the Teams step.')"
    @start="begin"
  >
    <MapEditor v-if="step?.id === 'map'" v-model="scenario">
      <AppButton
        :icon="RotateCcw"
        :disabled="isEqual(scenario.layout, base.layout)"
        @click="scenario = base"
      >
        Reset
      </AppButton>
    </MapEditor>
    <div v-else-if="step?.id === 'rulings'" class="stack">
      <p class="soft small">
        These hold for this game only. The Rulings screen sets them for the campaign.
      </p>
      <RulingsForm v-model="rulings" :rulings="matchRulings(RULINGS)" />
    </div>
    <component :is="step?.component" v-else />
    <template v-if="seats.length" #actions>
      <p v-if="!refusal" class="small soft truncate summary">
        <b>{{ scenario.name }}:</b>
        {{ listed(seats.map(summaryOf)) }}
      </p>
      <AppButton
        v-if="(problems.length || refusal) && step?.id !== 'teams'"
        variant="quiet"
        class="warning"
        @click="draft.step = 'teams'"
      >
        Check the teams
      </AppButton>
      <AppButton
        v-if="step?.id === 'checklist' && !refusal"
        class="on-paper"
        :icon="Printer"
        @click="beginOnPaper"
      >
        Start and print its sheets
      </AppButton>
    </template>
  </WizardFrame>
</template>

<style scoped>
.summary {
  flex: 1 1 0;
}
.summary ~ :deep(.wizard-problem) {
  flex: none;
}
</style>

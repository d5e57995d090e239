<script setup lang="ts">
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import { listed, plural } from '@shared/core/words'
import { usePrintedSetup } from '@renderer/kit/printed-setup'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import WizardFrame from '@renderer/ui/WizardFrame.vue'
import ScenarioStep from './ScenarioStep.vue'
import SidesStep from './SidesStep.vue'
import TableStep from './TableStep.vue'
import TeamsStep from './TeamsStep.vue'
import { provideSetup } from './use-setup'

const setup = provideSetup()
const { draft, rulings, scenario, teams, seats, offers, problems, refusal, begin } = setup
// Until everyone has a team there is nothing to set up, so that step comes first.
if (!teams.value.length || setup.teamless.value.length) draft.value.step = 'teams'
const isSolo = computed(() => seats.value.length === 1)
const steps = computed(() =>
  [
    { id: 'scenario', title: 'Scenario', component: ScenarioStep },
    { id: 'teams', title: 'Teams', component: TeamsStep },
    { id: 'sides', title: 'Sides', component: SidesStep },
    { id: 'table', title: 'Table', component: TableStep },
  ].filter(({ id }) => !isSolo.value || id !== 'sides' || offers.value.carriers),
)
const step = computed(() => byId(steps.value, draft.value.step) ?? steps.value[0])

function summaryOf({ team, label, unitIds }: (typeof seats.value)[number], index: number): string {
  const grit = offers.value.underdogs[index]?.grit
  const some = unitIds.length < team.units.length ? `${unitIds.length} of ` : ''
  const cards = team.units.length ? some + plural(team.units.length, 'card') : 'plain zombies'
  return `${label} (${cards}${grit ? `, +${grit} Grit` : ''})`
}

usePrintedSetup(() => ({ setup: setup.onPaper.value, rulings: rulings.value }))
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
    <component :is="step?.component" />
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

<script setup lang="ts">
import { byId } from '@shared/core/by-id'
import { scenarioNumber } from '@shared/games/project-z/scenarios/built-in'
import { objectiveLine, scenarioLine, SCORINGS } from '@shared/games/project-z/scenarios/scenario'
import { taleOf } from '@shared/games/project-z/scenarios/tales'
import AppPanel from '@renderer/ui/AppPanel.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound } from '@renderer/ui/fields/fields'
import TableMap from '../map/TableMap.vue'
import SpawnTable from '../parts/SpawnTable.vue'
import { useSetup } from './use-setup'

const { draft, rulings, scenarios, scenario } = useSetup()
const scenarioOf = (id: string) => byId(scenarios.value, id) ?? scenario.value
</script>

<template>
  <div class="scenario-step">
    <ChoiceGroup
      v-slot="{ option }"
      label="Scenario"
      hide-label
      :options="scenarios.map(({ id, name }) => ({ value: id, label: name }))"
      v-bind="bound(scenario.id, (id) => (draft.scenarioId = id))"
    >
      <span class="display" aria-hidden="true">{{ scenarioNumber(option.value) || '+' }}</span>
      <span class="grow">
        <bdi>{{ option.label }}</bdi>
        <span class="small-print soft">{{ scenarioLine(scenarioOf(option.value)) }}</span>
      </span>
    </ChoiceGroup>
    <AppPanel :title="scenario.name">
      <p v-if="taleOf(scenario)" class="tale">{{ taleOf(scenario) }}</p>
      <p class="small">{{ SCORINGS[scenario.scoring].text }}</p>
      <p v-if="scenario.objectives" class="small">
        <b>Objectives:</b>
        {{ scenario.objectives.map(objectiveLine).join('; ') }}.
      </p>
      <div class="preview">
        <TableMap :scenario="scenario" />
        <SpawnTable :scenario="scenario" :rulings="rulings" />
      </div>
      <p class="soft small">
        Diamonds are zombie entry points and squares are Loot. The guide’s maps are not available,
        so match them to your book in the Table step. Write your own scenarios in the Collection.
      </p>
    </AppPanel>
  </div>
</template>

<style scoped>
.scenario-step,
.preview {
  display: grid;
  grid-template-columns: 21rem minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4);
}
.preview {
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
}
.tale {
  font-style: italic;
  white-space: pre-line;
}
.preview .map {
  max-height: 23rem;
}
.scenario-step :deep(.choice) {
  width: 100%;
  min-height: 3.5rem;
  gap: var(--space-3);
}
.scenario-step .choice .display {
  color: var(--accent);
  font-size: var(--text-xl);
}
@media (max-width: 1100px) {
  .preview {
    grid-template-columns: minmax(0, 1fr);
  }
}
@media (max-width: 800px) {
  .scenario-step {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

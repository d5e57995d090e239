<script setup lang="ts">
import { computed } from 'vue'
import { reshape, setTurns } from '@shared/games/project-z/scenarios/editing'
import { MAX, SCORINGS, type Scenario } from '@shared/games/project-z/scenarios/scenario'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, fieldsOf, optionsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import { plain } from '@renderer/ui/plain'
import ScenarioObjectives from './ScenarioObjectives.vue'

const scenario = defineModel<Scenario>({ required: true })
const field = fieldsOf(scenario)
const change = (changes: Partial<Scenario>) =>
  (scenario.value = reshape(plain(scenario.value), (copy) => Object.assign(copy, changes)))
const escalations = computed(() => [
  { value: null, label: 'Never' },
  ...scenario.value.schedule.map((_, index) => ({ value: index + 1, label: `Turn ${index + 1}` })),
])
const LENGTHS = { width: 'Table width', height: 'Table depth' }
const SPANS = [
  { key: 'teams', max: MAX.sides },
  { key: 'cards', max: 20 },
] as const
</script>

<template>
  <div class="row">
    <NumberStepper
      v-for="(label, key) in LENGTHS"
      :key="key"
      :label="label"
      :min="12"
      :max="MAX.inches"
      :step="6"
      v-bind="bound(scenario[key], (inches) => change({ [key]: inches }))"
    />
    <NumberStepper
      label="Turns"
      :min="1"
      :max="MAX.turns"
      v-bind="
        bound(scenario.schedule.length, (turns) => (scenario = setTurns(plain(scenario), turns)))
      "
    />
    <SelectField label="Escalation" :options="escalations" v-bind="field('escalation')" />
  </div>
  <div class="row">
    <template v-for="{ key, max } in SPANS" :key="key">
      <NumberStepper
        :label="`Fewest ${key}`"
        :min="1"
        :max="max"
        v-bind="
          bound(scenario[key][0], (least) =>
            change({ [key]: [least, Math.max(least, scenario[key][1])] }),
          )
        "
      />
      <NumberStepper
        :label="`Most ${key}`"
        :min="1"
        :max="max"
        v-bind="
          bound(scenario[key][1], (most) =>
            change({ [key]: [Math.min(most, scenario[key][0]), most] }),
          )
        "
      />
    </template>
  </div>
  <ChoiceGroup label="Scoring" :options="optionsOf(SCORINGS)" v-bind="field('scoring')" />
  <p class="soft small">{{ SCORINGS[scenario.scoring].text }}</p>
  <ScenarioObjectives v-model="scenario" />
  <TextField
    label="Notes"
    hint="Everyone can read these. Each line goes on the checklist and the scenario sheet."
    :rows="4"
    v-bind="field('notes')"
  />
</template>

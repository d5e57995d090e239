<script setup lang="ts">
import { ref } from 'vue'
import type { Scenario } from '@shared/games/project-z/scenarios/scenario'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { fieldsOf, optionsOf } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'
import MapEditor from '../map/MapEditor.vue'
import ScenarioRules from './ScenarioRules.vue'
import ScheduleGrid from './ScheduleGrid.vue'

const scenario = defineModel<Scenario>({ required: true })
const field = fieldsOf(scenario)
const PARTS = { map: 'Map', schedule: 'Spawn schedule', rules: 'Size, turns and scoring' }
const part = ref<keyof typeof PARTS>('map')
</script>

<template>
  <div class="stack">
    <div class="row">
      <TextField
        class="grow"
        label="Name"
        hide-label
        placeholder="The scenario’s name"
        v-bind="field('name')"
      />
      <ChoiceGroup v-model="part" label="Part to edit" hide-label :options="optionsOf(PARTS)" />
    </div>
    <MapEditor v-if="part === 'map'" v-model="scenario" />
    <ScheduleGrid v-else-if="part === 'schedule'" v-model="scenario" />
    <ScenarioRules v-else v-model="scenario" />
  </div>
</template>

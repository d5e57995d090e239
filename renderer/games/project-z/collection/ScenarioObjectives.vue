<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { MAX, type Scenario } from '@shared/games/project-z/scenarios/scenario'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { bound } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

const scenario = defineModel<Scenario>({ required: true })
const objectives = computed({
  get: () => scenario.value.objectives ?? [],
  set(list) {
    const changed: Scenario = { ...scenario.value, objectives: list }
    if (!list.length) delete changed.objectives
    scenario.value = changed
  },
})

function field<Key extends 'name' | 'vp'>(id: number, key: Key) {
  const objective = objectives.value[id]!
  return bound(
    objective[key],
    (value) => (objectives.value = objectives.value.with(id, { ...objective, [key]: value })),
  )
}
</script>

<template>
  <div v-for="(_, id) in objectives" :key="id" class="row objective">
    <TextField
      class="grow"
      :label="`Objective ${id + 1}`"
      placeholder="Hold the pharmacy at the end"
      v-bind="field(id, 'name')"
    />
    <NumberStepper :label="`VP for objective ${id + 1}`" :min="-99" v-bind="field(id, 'vp')" />
    <AppButton
      variant="quiet"
      :icon="Trash2"
      :label="`Remove objective ${id + 1}`"
      @click="objectives = objectives.toSpliced(id, 1)"
    />
  </div>
  <div>
    <AppButton
      :icon="Plus"
      adds
      :disabled="objectives.length >= MAX.objectives"
      @click="objectives = [...objectives, { name: '', vp: 1 }]"
    >
      Add an objective
    </AppButton>
  </div>
</template>

<style scoped>
.objective {
  align-items: end;
}
</style>

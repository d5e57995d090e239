<script setup lang="ts">
import { ArrowLeft, Dices, Plus, Trash2 } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import { blankStage, MAX_STAGES, type Route, type Stage } from '@shared/games/infection/data/stage'
import { newId } from '@renderer/kit/use-campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import RouteMap from '../parts/RouteMap.vue'
import { useDeck } from '../parts/use-deck'
import StageFields from './StageFields.vue'

const route = defineModel<Route>({ required: true })
const wanted = ref(0)
const stages = computed(() => route.value.stages)
// Undo may take away the stage on show.
const index = computed({
  get: () => Math.min(wanted.value, stages.value.length - 1),
  set: (place) => (wanted.value = place),
})
const stage = computed(() => stages.value[index.value])
const options = computed(() =>
  stages.value.map((_, value) => ({ value, label: `Stage ${value + 1}` })),
)
const deck = useDeck()
/** The last suggested stage. The next suggestion replaces it, unless the user has edited it. */
const suggested = shallowRef<Stage>()

function restage(next: Stage[], show = index.value) {
  route.value = { ...route.value, stages: next }
  index.value = show
}

function addSafeHouse() {
  const last = stages.value.length - 1
  restage(stages.value.toSpliced(last, 0, blankStage(newId(), `Safe House ${last + 1}`)), last)
}

function moveEarlier(moved: Stage) {
  restage(
    stages.value.toSpliced(index.value, 1).toSpliced(index.value - 1, 0, moved),
    index.value - 1,
  )
}

const isSuggested = computed(() => isEqual(stage.value, suggested.value))

function suggest() {
  const isEmpty = stage.value && isEqual(stage.value, blankStage(stage.value.id, stage.value.name))
  const replaces = isSuggested.value || isEmpty
  const place = replaces ? index.value : stages.value.length - 1
  suggested.value = deck().stage(newId)
  restage(stages.value.toSpliced(place, Number(replaces), suggested.value), place)
}
</script>

<template>
  <div class="stack">
    <AppPanel>
      <div class="row names field-row">
        <TextField
          class="grow"
          :model-value="route.title"
          label="Journey"
          placeholder="Name it, if you like"
          @update:model-value="route = { ...route, title: $event }"
        />
        <TextField
          class="grow"
          :model-value="route.from"
          label="Starting from"
          @update:model-value="route = { ...route, from: $event }"
        />
        <slot />
      </div>
      <RouteMap
        :places="[route.from, ...stages.map(({ name }) => name)]"
        :reached="index"
        travelling
      />
    </AppPanel>
    <AppPanel v-if="stage">
      <div class="row">
        <ChoiceGroup v-model="index" label="Stage to plan" hide-label :options="options" />
        <AppButton :icon="Plus" adds :disabled="stages.length >= MAX_STAGES" @click="addSafeHouse">
          Add a Safe House
        </AppButton>
        <AppButton :icon="Dices" :disabled="stages.length >= MAX_STAGES" @click="suggest">
          {{ isSuggested ? 'Draw again' : 'Suggest a stage' }}
        </AppButton>
        <span class="grow" />
        <AppButton
          variant="quiet"
          :icon="ArrowLeft"
          label="Move this stage earlier"
          :disabled="!index"
          @click="moveEarlier(stage)"
        />
        <AppButton
          variant="quiet"
          :icon="Trash2"
          label="Remove this stage"
          :disabled="stages.length < 2"
          @click="restage(stages.toSpliced(index, 1))"
        />
      </div>
      <StageFields
        :key="stage.id"
        :model-value="stage"
        :is-last="index === stages.length - 1"
        @update:model-value="restage(stages.with(index, $event))"
      />
    </AppPanel>
  </div>
</template>

<style scoped>
.names > .grow {
  flex-basis: 10rem;
}
</style>

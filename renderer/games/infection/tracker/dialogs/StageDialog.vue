<script setup lang="ts">
import { EyeOff, Plus, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import { blankStage } from '@shared/games/infection/data/stage'
import { stageOf } from '@shared/games/infection/match/lookups'
import { newId } from '@renderer/kit/use-campaign'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import SaveJourneyButton from '../../collection/SaveJourneyButton.vue'
import { StageEdits } from '../../parts/drafts'
import PrivatePart from '../../parts/PrivatePart.vue'
import { useCover } from '../../parts/use-cover'
import StageFields from '../../setup/StageFields.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ start: number }>()
const { match, state, offered, play, close } = useJourney()
const isCovered = useCover()
const index = ref(props.start)
const { value: edits, discard } = useDraft(
  'stages',
  (): StageEdits => Object.fromEntries(state.value.stages.map((stage) => [stage.id, stage])),
  StageEdits,
)
const saved = computed(() => state.value.stages[index.value] ?? stageOf(state.value))
const options = computed(() =>
  state.value.stages.map((_, value) => ({
    value,
    label: `Stage ${value + 1}${value === state.value.stage ? ' (now)' : ''}`,
  })),
)

async function add() {
  const place = offered.value.newStageIndex
  if (place === null) return
  const name = place === state.value.stages.length ? 'Rescue point' : `Safe House ${place + 1}`
  const stage = blankStage(newId(), name)
  if (await play({ type: 'save-stage', stage, index: place })) index.value = place
}

async function remove() {
  if (await play({ type: 'remove-stage', stageId: saved.value.id })) index.value = state.value.stage
}

/** Closing saves too, so that no note is lost. */
async function finish() {
  for (const [place, stored] of state.value.stages.entries()) {
    const edited = edits.value[stored.id] ?? stored
    if (isEqual(edited, stored)) continue
    const stage = { ...edited, name: edited.name.trim() || stored.name }
    if (!(await play({ type: 'save-stage', stage, index: place }))) return close()
  }
  discard()
  close()
}
</script>

<template>
  <AppDialog title="Stage plan" width="wide" @close="finish">
    <div class="row">
      <ChoiceGroup v-model="index" class="grow" label="Stage" hide-label :options="options" />
      <AppButton :icon="Plus" adds :disabled="offered.newStageIndex === null" @click="add">
        Add a stage
      </AppButton>
      <AppButton
        variant="quiet"
        :icon="Trash2"
        label="Remove this stage"
        :disabled="!offered.removableStages.includes(saved.id)"
        @click="remove"
      />
    </div>
    <PrivatePart what="the plan">
      <StageFields
        :key="saved.id"
        :model-value="edits[saved.id] ?? saved"
        :is-last="index === options.length - 1"
        @update:model-value="edits[saved.id] = $event"
      />
    </PrivatePart>
    <template #actions>
      <SaveJourneyButton
        :route="{
          title: match.title,
          from: state.from,
          stages: state.stages.map((one) => edits[one.id] ?? one),
        }"
      />
      <AppButton v-if="!isCovered" :icon="EyeOff" shortcut="K" @click="isCovered = true">
        Cover
      </AppButton>
      <AppButton variant="primary" @click="finish">Done</AppButton>
    </template>
  </AppDialog>
</template>

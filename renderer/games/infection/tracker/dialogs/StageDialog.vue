<script setup lang="ts">
import { EyeOff, Plus, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import { isAllowed } from '@shared/core/offer'
import { blankStage } from '@shared/games/infection/data/stage'
import { stageOf } from '@shared/games/infection/match/lookups'
import { addStageOffer, removeStageOffer } from '@shared/games/infection/match/offers/route'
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
const { match, state, play, take, close } = useJourney()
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
const adding = computed(() => addStageOffer(state.value, saved.value))
const removing = computed(() => removeStageOffer(state.value, saved.value.id))

async function add() {
  const { command } = adding.value
  const stage = blankStage(newId(), `Safe House ${command.index + 1}`)
  if (await play({ ...command, stage })) index.value = command.index
}

async function remove() {
  if (await take(removing.value)) index.value = state.value.stage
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
      <AppButton :icon="Plus" adds :disabled="!isAllowed(adding)" @click="add">
        Add a stage
      </AppButton>
      <AppButton
        variant="quiet"
        :icon="Trash2"
        :label="removing.label"
        :disabled="!isAllowed(removing)"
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

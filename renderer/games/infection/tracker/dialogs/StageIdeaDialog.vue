<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { Stage } from '@shared/games/infection/data/stage'
import { newId } from '@renderer/kit/use-campaign'
import { halfFilled, useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useDeck } from '../../parts/use-deck'
import StageFields from '../../setup/StageFields.vue'
import { useJourney } from '../use-journey'

const { state, offered, play, close } = useJourney()
const deck = useDeck()
const draw = () => deck().stage(newId)
const { value: stage, discard } = useDraft('idea/stage', draw(), halfFilled(Stage))

function drawAgain() {
  stage.value = draw()
  discard()
}

async function take() {
  const index = offered.value.newStageIndex
  if (index === null || !(await play({ type: 'save-stage', stage: stage.value, index }))) return
  discard()
  close()
}
</script>

<template>
  <AppDialog title="A stage, drawn from the tables" width="wide" @close="close">
    <StageFields
      :key="stage.id"
      v-model="stage"
      :is-last="offered.newStageIndex === state.stages.length"
    />
    <template #actions>
      <AppButton :icon="Dices" @click="drawAgain">Draw again</AppButton>
      <AppButton
        variant="primary"
        autofocus
        :disabled="offered.newStageIndex === null"
        @click="take"
      >
        Add it to the route
      </AppButton>
    </template>
  </AppDialog>
</template>

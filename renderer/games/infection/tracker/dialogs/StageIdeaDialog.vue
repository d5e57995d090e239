<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { Stage } from '@shared/games/infection/data/stage'
import { addStageOffer } from '@shared/games/infection/match/offers/route'
import { newId } from '@renderer/kit/use-campaign'
import { halfFilled, useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useDeck } from '../../parts/use-deck'
import StageFields from '../../setup/StageFields.vue'
import { useJourney } from '../use-journey'

const { state, play, close } = useJourney()
const deck = useDeck()
const draw = () => deck().stage(newId)
const { value: stage, discard } = useDraft('idea/stage', draw(), halfFilled(Stage))
const offer = computed(() => addStageOffer(state.value, stage.value))

function drawAgain() {
  stage.value = draw()
  discard()
}

async function take() {
  if (!(await play(offer.value.command))) return
  discard()
  close()
}
</script>

<template>
  <AppDialog title="A stage, drawn from the tables" width="wide" @close="close">
    <StageFields :key="stage.id" v-model="stage" :is-last="false" />
    <template #actions>
      <AppButton :icon="Dices" @click="drawAgain">Draw again</AppButton>
      <AppButton variant="primary" autofocus :disabled="!isAllowed(offer)" @click="take">
        {{ offer.label }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { RANGE_NAMES } from '@shared/games/infection/data/weapons'
import { playOutCommand } from '@shared/games/infection/match/rules/fight/play-out'
import type { StepOffers } from '@shared/games/infection/match/offers/kit'
import type { InFight } from '@shared/games/infection/match/state'
import ChoiceButtons from '../../steps/ChoiceButtons.vue'
import KeyButton from '../../steps/KeyButton.vue'
import { useJourney } from '../use-journey'
import AdvantageStep from './AdvantageStep.vue'
import InfectedGo from './InfectedGo.vue'
import RoundStep from './RoundStep.vue'
import SurvivorGo from '../../steps/GoStep.vue'

/** The template's keys start each go and Round afresh, with nothing half-chosen from the last. */
const props = defineProps<{ state: InFight; step: StepOffers }>()
const { offered, play, name } = useJourney()

/** A step that is only a choice of buttons. */
const choices = computed(() => {
  const { step } = props
  if (step.type === 'range') {
    return step.ranges.map(({ range, armed, party }) => ({
      label: RANGE_NAMES[range],
      hint: `${armed} of ${party} can attack from there`,
      run: () => play({ type: 'set-range', range }),
    }))
  }
  if (step.type !== 'roll-off') return []
  return step.among.map((id) => ({
    label: `${name(id)} wins`,
    run: () => play({ type: 'roll-off', round: step.round, id }),
  }))
})
</script>

<template>
  <AdvantageStep v-if="step.type === 'advantage'" :step="step" />
  <ChoiceButtons v-else-if="step.type === 'range'" class="ranges" :choices="choices" />
  <ChoiceButtons v-else-if="step.type === 'roll-off'" :choices="choices" />
  <SurvivorGo
    v-else-if="step.type === 'survivor'"
    :key="`go ${step.round} ${step.who}`"
    :state="state"
    :go="step"
  />
  <InfectedGo v-else-if="step.type === 'infected'" :go="step" />
  <RoundStep v-else :key="`round ${step.round}`" :step="step" />
  <KeyButton
    v-if="offered.mayPlayOut"
    text="Play out the Round: everyone just attacks"
    letter="O"
    @press="play(playOutCommand(state, Math.random))"
  />
</template>

<style scoped>
.ranges.ranges {
  grid-template-columns: 1fr;
}
</style>

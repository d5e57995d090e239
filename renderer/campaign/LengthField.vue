<script setup lang="ts">
import { computed } from 'vue'
import { roundWordOf } from '@shared/campaign/season/rounds'
import type { Length } from '@shared/campaign/season/state'
import type { Game } from '@shared/core/game'
import { capitalised, plural } from '@shared/core/words'
import ChoiceGroup from '../ui/fields/ChoiceGroup.vue'
import NumberStepper from '../ui/fields/NumberStepper.vue'

const USUAL_ROUNDS = 6
const props = defineProps<{ game: Game }>()
const length = defineModel<Length>({ required: true })

/** In a game that is not played in pairs, a round is one match, so the field counts matches. */
const unit = computed(() => (props.game.seats.paired ? 'rounds' : props.game.words.matches))
const options = computed(() => {
  const { story } = props.game
  return [
    ...(story
      ? [
          {
            value: 'story' as const,
            label: `The story: ${plural(story.scenarioIds.length, 'scenario')}`,
          },
        ]
      : []),
    ...(roundWordOf(props.game) === 'night'
      ? [{ value: 'nights' as const, label: 'A number of nights' }]
      : []),
    { value: 'rounds' as const, label: `A number of ${unit.value}` },
    { value: 'open' as const, label: 'Until we stop' },
  ]
})

function choose(type: Length['type']) {
  if (type === 'nights') length.value = { type, nights: USUAL_ROUNDS }
  else length.value = type === 'rounds' ? { type, rounds: USUAL_ROUNDS } : { type }
}
</script>

<template>
  <div class="length row">
    <ChoiceGroup
      label="Length"
      :options="options"
      :model-value="length.type"
      @update:model-value="choose"
    />
    <NumberStepper
      v-if="length.type === 'rounds'"
      :label="capitalised(unit)"
      :min="1"
      :max="999"
      :model-value="length.rounds"
      @update:model-value="length = { type: 'rounds', rounds: $event }"
    />
    <NumberStepper
      v-else-if="length.type === 'nights'"
      label="Nights"
      :min="1"
      :max="999"
      :model-value="length.nights"
      @update:model-value="length = { type: 'nights', nights: $event }"
    />
  </div>
</template>

<style scoped>
.length {
  align-items: end;
}
</style>

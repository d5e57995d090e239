<script setup lang="ts">
import { ref } from 'vue'
import { roundsOf, roundWordOf } from '@shared/campaign/season/rounds'
import type { Match } from '@shared/core/game'
import { capitalised } from '@shared/core/words'
import { newId, useOpenCampaign } from '../../kit/use-campaign'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import { eveningOf } from '../../ui/times'

const props = defineProps<{ match: Match }>()
const emit = defineEmits<{ close: [] }>()
const { campaign, game, dispatch } = useOpenCampaign()
const word = roundWordOf(game) ?? 'round'
const was = campaign.value.matches[props.match.id]?.roundId ?? ''
const roundId = ref(was)
const options = [
  ...roundsOf(campaign.value).map(({ id, name }) => ({ value: id, label: name })),
  { value: newId(), label: `A new ${word}` },
]

async function move() {
  const { id: matchId, startedAt } = props.match
  const command = {
    type: 'set-round',
    matchId,
    roundId: roundId.value,
    day: eveningOf(startedAt),
  } as const
  if (roundId.value === was || (await dispatch(command))) emit('close')
}
</script>

<template>
  <AppDialog :title="`Move ${match.title}`" @close="emit('close')">
    <SelectField v-model="roundId" :label="capitalised(word)" :options="options" />
    <p v-if="word === 'round'" class="soft small">
      If it was a planned {{ game.words.match }}, that one is open again.
    </p>
    <template #actions>
      <AppButton variant="primary" @click="move">Move it</AppButton>
    </template>
  </AppDialog>
</template>

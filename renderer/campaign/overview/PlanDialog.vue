<script setup lang="ts">
import { computed } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import { PlannedMatch } from '@shared/campaign/season/state'
import { useOpenCampaign } from '../../kit/use-campaign'
import { useDraft } from '../../kit/use-draft'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import TextField from '../../ui/fields/TextField.vue'
import { usePlan } from '../use-plan'

const props = defineProps<{ planned: PlannedMatch }>()
const emit = defineEmits<{ close: [] }>()
const { campaign, game, dispatch } = useOpenCampaign()
const { scenarios } = usePlan()
const isNew = !campaign.value.fixtures[props.planned.id]
const { value: draft, discard } = useDraft(
  `plan/${isNew ? 'new' : props.planned.id}`,
  () => props.planned,
  PlannedMatch,
)
const players = playersOf(campaign.value).filter(
  ({ id, active }) => active || props.planned.playerIds.includes(id),
)
const options = computed(() => [
  { value: null, label: 'Choose on the night' },
  ...scenarios.value.map(({ id, name }) => ({ value: id, label: name })),
])

function seat(id: string, isPlaying: boolean) {
  const others = draft.value.playerIds.filter((other) => other !== id)
  draft.value.playerIds = isPlaying ? [...others, id] : others
}

async function save() {
  if (!(await dispatch({ type: 'plan', planned: [draft.value] }))) return
  discard()
  emit('close')
}
</script>

<template>
  <AppDialog :title="`Plan a ${game.words.match}`" @close="emit('close')">
    <TextField
      v-model="draft.title"
      label="Name or date"
      placeholder="Optional"
      autofocus
      @keydown.enter.prevent="save"
    />
    <SelectField
      v-if="scenarios.length"
      v-model="draft.scenarioId"
      label="Scenario"
      :options="options"
    />
    <fieldset v-if="players.length">
      <legend class="field-label">Players</legend>
      <div class="players">
        <CheckField
          v-for="{ id, name } in players"
          :key="id"
          :label="name"
          :disabled="!draft.playerIds.includes(id) && draft.playerIds.length >= game.seats.max"
          :model-value="draft.playerIds.includes(id)"
          @update:model-value="seat(id, $event)"
        />
      </div>
    </fieldset>
    <template #actions>
      <AppButton variant="primary" @click="save">Save to the plan</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.players {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
  column-gap: var(--space-3);
}
</style>

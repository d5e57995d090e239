<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { z } from 'zod'
import { adjustmentsOf, playersOf } from '@shared/campaign/campaign'
import { playerName } from '@shared/campaign/headline'
import { signed } from '@shared/campaign/reports/standings-table'
import { newId, useOpenCampaign } from '../../kit/use-campaign'
import { useDraft } from '../../kit/use-draft'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import NumberStepper from '../../ui/fields/NumberStepper.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import TextField from '../../ui/fields/TextField.vue'

const emit = defineEmits<{ close: [] }>()
const { campaign, dispatch } = useOpenCampaign()
const players = playersOf(campaign.value).map(({ id, name }) => ({ value: id, label: name }))
const given = computed(() => adjustmentsOf(campaign.value))
const { value: form, discard } = useDraft(
  'adjustment',
  { playerId: players[0]?.value ?? '', points: 1, reason: '' },
  z.strictObject({ playerId: z.string(), points: z.int(), reason: z.string() }),
)
const id = newId()

async function give() {
  const { playerId, points, reason } = form.value
  if (!(await dispatch({ type: 'adjust-points', id, playerId, points, reason: reason.trim() })))
    return
  discard()
  emit('close')
}
</script>

<template>
  <AppDialog title="Bonus or penalty" @close="emit('close')">
    <form id="adjustment" class="stack" @submit.prevent="give">
      <div class="row">
        <SelectField v-model="form.playerId" class="grow" label="Player" :options="players" />
        <NumberStepper v-model="form.points" label="Points" :min="-99" :max="99" />
      </div>
      <TextField
        v-model="form.reason"
        label="Reason"
        hint="It shows in the standings. The points count in full, on top of any average."
        required
      />
    </form>
    <ul v-if="given.length" aria-label="Given so far">
      <li v-for="one in given" :key="one.id" class="row">
        <span class="grow" dir="auto">
          {{ playerName(campaign, one) }} {{ signed(one.points) }}: {{ one.reason }}
        </span>
        <AppButton
          variant="quiet"
          :icon="Trash2"
          :label="`Take back: ${one.reason}`"
          @click="dispatch({ type: 'remove-adjustment', id: one.id })"
        />
      </li>
    </ul>
    <template #actions>
      <AppButton variant="primary" submit form="adjustment">Give it</AppButton>
    </template>
  </AppDialog>
</template>

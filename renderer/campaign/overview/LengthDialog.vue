<script setup lang="ts">
import { Length } from '@shared/campaign/season/state'
import { useOpenCampaign } from '../../kit/use-campaign'
import { useDraft } from '../../kit/use-draft'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import LengthField from '../LengthField.vue'

const emit = defineEmits<{ close: [] }>()
const { campaign, game, dispatch } = useOpenCampaign()
const { value: length, discard } = useDraft('length', () => campaign.value.length, Length)

async function save() {
  if (!(await dispatch({ type: 'set-length', length: length.value }))) return
  discard()
  emit('close')
}
</script>

<template>
  <AppDialog title="How long is the campaign?" @close="emit('close')">
    <LengthField v-model="length" :game="game" />
    <p class="soft small">The group can always end it sooner.</p>
    <template #actions>
      <AppButton variant="primary" @click="save">Save</AppButton>
    </template>
  </AppDialog>
</template>

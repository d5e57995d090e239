<script setup lang="ts">
import { z } from 'zod'
import { useCampaignStore } from '../../client/stores'
import { useOpenCampaign } from '../../kit/use-campaign'
import { useDraft } from '../../kit/use-draft'
import NameDialog from '../../ui/NameDialog.vue'

const emit = defineEmits<{ close: [] }>()
const store = useCampaignStore()
const { campaign, dispatch } = useOpenCampaign()
const { value: typed, discard } = useDraft('title', () => campaign.value.title, z.string())

async function rename(title: string) {
  if (!(await dispatch({ type: 'rename', title }))) return
  discard()
  emit('close')
}
</script>

<template>
  <NameDialog
    v-model="typed"
    title="Rename the campaign"
    label="Campaign name"
    :hint="`Its file stays ${store.path}`"
    action="Rename"
    @name="rename"
    @close="emit('close')"
  />
</template>

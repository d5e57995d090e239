<script setup lang="ts">
import { ref } from 'vue'
import { z } from 'zod'
import { request } from '../../client/bridge'
import { useDraft } from '../../kit/use-draft'
import AppNotice from '../../ui/AppNotice.vue'
import NameDialog from '../../ui/NameDialog.vue'
import { titleOf, type ListedCampaign } from './use-campaign-list'

const props = defineProps<{ campaign: ListedCampaign }>()
const emit = defineEmits<{ close: [] }>()
const { value: typed, discard } = useDraft('title', () => titleOf(props.campaign), z.string(), {
  owner: props.campaign.path,
})
const problem = ref('')

async function rename(title: string) {
  const command = { type: 'rename' as const, title }
  const done = await request('amendCampaign', { path: props.campaign.path, command })
  problem.value = done.ok ? '' : done.message
  if (!done.ok) return
  discard()
  emit('close')
}
</script>

<template>
  <NameDialog
    v-model="typed"
    title="Rename the campaign"
    label="Campaign name"
    hint="Its file keeps its name."
    action="Rename"
    @name="rename"
    @close="emit('close')"
  >
    <AppNotice v-if="problem" tone="bad" role="alert">It was not renamed. {{ problem }}</AppNotice>
  </NameDialog>
</template>

<script setup lang="ts">
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import { forgetLocally, type ListedCampaign } from './use-campaign-list'

const props = defineProps<{ campaign: ListedCampaign }>()
const emit = defineEmits<{ close: [] }>()

async function reset() {
  const { path, demoOf } = props.campaign
  const opening = await request('openDemo', { game: demoOf ?? '', reset: true })
  if (opening.status === 'open') await forgetLocally(path)
  emit('close')
  await showOpened(opening)
}
</script>

<template>
  <AppDialog title="Reset the demo?" @close="emit('close')">
    <p>
      It goes back to how it began, and all that you played in it is gone for good. To keep that,
      first choose “Copy to your campaigns” from its menu.
    </p>
    <template #actions>
      <AppButton autofocus @click="emit('close')">Keep it</AppButton>
      <AppButton variant="danger" @click="reset">Reset</AppButton>
    </template>
  </AppDialog>
</template>

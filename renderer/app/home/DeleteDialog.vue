<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { request } from '../../client/bridge'
import { useCampaignStore } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import { showToast } from '../../ui/toast'
import { forgetLocally, titleOf, type ListedCampaign } from './use-campaign-list'

const props = defineProps<{ campaign: ListedCampaign }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaignStore()
const title = titleOf(props.campaign)
const problem = ref('')

async function remove() {
  const { path } = props.campaign
  const done = await request('deleteCampaign', { path })
  if (!done.ok) return void (problem.value = done.message)
  if (store.path === path) store.close()
  await forgetLocally(path)
  const text = `“${title}” is in the bin.`
  showToast(
    done.backupsLeftIn
      ? {
          tone: 'warn',
          text: `${text} Its backups would not go, and are in ${done.backupsLeftIn}.`,
        }
      : { tone: 'good', text },
  )
  emit('close')
}
</script>

<template>
  <AppDialog :title="`Delete “${title}”?`" @close="emit('close')">
    <p>
      Its file and its backups go to your computer’s bin. Undo cannot bring them back, but you can
      take them out of the bin until it is emptied.
    </p>
    <p class="soft small breakable">{{ campaign.path }}</p>
    <AppNotice v-if="problem" tone="bad" role="alert">It was not deleted. {{ problem }}</AppNotice>
    <template #actions>
      <AppButton autofocus @click="emit('close')">Keep it</AppButton>
      <AppButton variant="danger" :icon="Trash2" @click="remove">Move to the bin</AppButton>
    </template>
  </AppDialog>
</template>

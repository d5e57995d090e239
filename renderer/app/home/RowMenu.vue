<script setup lang="ts">
import { Archive, Copy, FolderOpen, History, Pencil, RotateCcw, Trash2, X } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import type { Done } from '@shared/protocol/ipc'
import { request } from '../../client/bridge'
import AppMenu from '../../ui/controls/AppMenu.vue'
import type { MenuItem } from '../../ui/controls/menu-item'
import { showToast } from '../../ui/toast'
import { forgetLocally, titleOf, type ListedCampaign } from './use-campaign-list'

const BackupsDialog = defineAsyncComponent(() => import('../../campaign/BackupsDialog.vue'))
const DIALOGS = {
  rename: defineAsyncComponent(() => import('./RenameDialog.vue')),
  reset: defineAsyncComponent(() => import('./ResetDemoDialog.vue')),
  delete: defineAsyncComponent(() => import('./DeleteDialog.vue')),
}

const props = defineProps<{ campaign: ListedCampaign }>()
const emit = defineEmits<{ changed: [] }>()
const dialog = ref<keyof typeof DIALOGS | 'backups' | null>(null)
const show = (name: typeof dialog.value) => () => (dialog.value = name)

async function finish(job: Promise<Done>) {
  const done = await job
  if (!done.ok) showToast({ tone: 'bad', title: 'Nothing was changed', text: done.message })
  emit('changed')
}

async function forget() {
  await request('forget', { path: props.campaign.path })
  await forgetLocally(props.campaign.path)
  emit('changed')
}

const items = computed((): MenuItem[] => {
  const { path, summary, demoOf, modified } = props.campaign
  const backups = { label: 'Backups…', icon: History, run: show('backups') }
  if (modified === null) return [backups, { label: 'Take off the list', icon: X, run: forget }]
  const disabled = !summary
  const copy = () => finish(request('copyCampaign', { path }))
  const command = { type: 'archive' as const, archived: !summary?.archived }
  const ofDemo = [
    { label: 'Reset…', icon: RotateCcw, run: show('reset') },
    { label: 'Copy to your campaigns', icon: Copy, disabled, run: copy },
  ]
  const ofCampaign = [
    { label: 'Rename…', icon: Pencil, disabled, run: show('rename') },
    { label: 'Duplicate', icon: Copy, disabled, run: copy },
    {
      label: summary?.archived ? 'Bring back from the archive' : 'Archive',
      icon: Archive,
      disabled,
      run: () => finish(request('amendCampaign', { path, command })),
    },
  ]
  return [
    ...(demoOf ? ofDemo : ofCampaign),
    {
      label: 'Show its file',
      icon: FolderOpen,
      run: () => request('reveal', { which: 'campaign', path }),
    },
    backups,
    { label: 'Delete…', icon: Trash2, run: show('delete') },
  ]
})
</script>

<template>
  <AppMenu :label="`More for ${titleOf(campaign)}`" :items="items" />
  <BackupsDialog
    v-if="dialog === 'backups'"
    which="campaign"
    :path="campaign.path"
    @close="dialog = null"
  />
  <component
    :is="DIALOGS[dialog]"
    v-else-if="dialog"
    :campaign="campaign"
    @close="((dialog = null), emit('changed'))"
  />
</template>

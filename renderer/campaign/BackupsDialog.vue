<script setup lang="ts">
import { History } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import type { OpenJournal } from '@shared/protocol/ipc'
import { adoptOpened } from '../client/adopt'
import { request } from '../client/bridge'
import AppDialog from '../ui/AppDialog.vue'
import EmptyState from '../ui/EmptyState.vue'
import BackupList from './BackupList.vue'

/** Lists the backups of the open journal, or of the campaign at `path`. */
const props = defineProps<{ which: OpenJournal; path?: string }>()
const emit = defineEmits<{ close: [] }>()
const journal = { which: props.which, path: props.path }
const backups = computedAsync(() => request('listBackups', journal), null)

const WORDS = {
  campaign: {
    when: 'One is made each time a result goes in.',
    how: 'Restoring opens a copy. This campaign stays as it is.',
  },
  collection: {
    when: 'One is made at the day’s first change, and on quitting after more.',
    how: 'Restoring replaces the collection, after adding the present one to this list.',
  },
}[props.which]

async function restore(name: string) {
  await adoptOpened(props.which, request('restore', { ...journal, name }))
  emit('close')
}
</script>

<template>
  <AppDialog title="Backups" @close="emit('close')">
    <template v-if="backups?.length">
      <p class="soft small">{{ WORDS.when }} {{ WORDS.how }}</p>
      <BackupList :which="which" :backups="backups" @restore="restore" />
    </template>
    <EmptyState v-else-if="backups" :icon="History" title="No backups yet" :text="WORDS.when" />
  </AppDialog>
</template>

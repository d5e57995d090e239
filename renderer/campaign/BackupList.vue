<script setup lang="ts">
import type { Backup, OpenJournal } from '@shared/protocol/ipc'
import AppButton from '../ui/controls/AppButton.vue'
import { dateAndTime } from '../ui/times'

/** With `leads`, restoring the first is the dialog's main button. */
defineProps<{ which: OpenJournal; backups: Backup[]; leads?: boolean }>()
defineEmits<{ restore: [name: string] }>()

function contentsOf({ last, isInCloud }: Backup): string {
  if (!last) return isInCloud ? 'Only in the cloud, so it needs a connection' : 'Contents unknown'
  return [last.after && `After ${last.after}`, dateAndTime(last.at)].filter(Boolean).join(' · ')
}
</script>

<template>
  <ul class="stack" aria-label="Backups">
    <li v-for="(backup, index) in backups" :key="backup.name" class="row">
      <div class="grow">
        <p dir="auto">{{ contentsOf(backup) }}</p>
        <p class="soft small">{{ backup.name }} · {{ Math.ceil(backup.size / 1024) }} kB</p>
      </div>
      <AppButton
        :variant="leads && !index ? 'primary' : undefined"
        :autofocus="leads && !index"
        @click="$emit('restore', backup.name)"
      >
        {{ which === 'campaign' ? 'Restore as a copy' : 'Restore' }}
      </AppButton>
    </li>
  </ul>
</template>

<style scoped>
li {
  flex-wrap: nowrap;
}
li > button {
  flex: none;
}
</style>

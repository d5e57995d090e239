<script setup lang="ts">
import type { Backup, OpenJournal } from '@shared/protocol/ipc'
import BackupList from '../../campaign/BackupList.vue'
import { adoptOpened } from '../../client/adopt'
import { request } from '../../client/bridge'
import { offerJoin } from '../../client/joining'
import { useJournal } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'

/** Closing this dialog decides nothing, so it is shown again when the file is next opened. */
const props = defineProps<{ which: OpenJournal; backup: Backup }>()
const journal = useJournal(props.which)
const restore = (name: string) =>
  adoptOpened(props.which, request('restore', { which: props.which, name }))

async function keep() {
  await request('keepVersion', { which: props.which })
  journal.rescued = null
}
</script>

<template>
  <AppDialog :title="`A backup has more of this ${which}`" @close="journal.rescued = null">
    <p>
      It looks as if another version was put in the {{ which }}’s place, perhaps by a sync program.
      The play that this one lacks is safe in this backup:
    </p>
    <BackupList :which="which" :backups="[backup]" leads @restore="restore" />
    <p class="soft small">Both versions are kept, whichever you choose.</p>
    <template #actions>
      <AppButton @click="keep">Go on with this version</AppButton>
      <AppButton
        v-if="which === 'campaign'"
        @click="offerJoin({ type: 'backup', name: backup.name })"
      >
        Join the two…
      </AppButton>
    </template>
  </AppDialog>
</template>

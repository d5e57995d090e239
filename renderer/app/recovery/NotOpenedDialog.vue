<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import type { NotOpened, Opening, OpenJournal } from '@shared/protocol/ipc'
import BackupList from '../../campaign/BackupList.vue'
import { adoptOpened } from '../../client/adopt'
import { request } from '../../client/bridge'
import { useJournal } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'

const props = defineProps<{ which: OpenJournal; failure: NotOpened }>()
const close = () => (useJournal(props.which).failure = null)

const TITLES = { folder: 'Your folder is missing', collection: 'Your collection is missing' }
const title = computed(() => {
  const { missing, fileName } = props.failure
  return missing ? TITLES[missing] : `${fileName} was not opened`
})

const isBackupFullest = computed(() => {
  const { backups, recoverable } = props.failure
  return (backups[0]?.last?.seq ?? -1) > (recoverable ?? -1)
})

const restore = (name: string) =>
  adoptOpened(
    props.which,
    request('restore', { which: props.which, path: props.failure.path, name }),
  )

/** Finding the folder again also brings back the collection, whichever file failed to open. */
async function goOn(opening: Promise<Opening | null>) {
  const opened = await opening
  if (!opened) return
  close()
  await adoptOpened('collection', opened)
}
</script>

<template>
  <AppDialog :title="title" @close="close">
    <AppNotice tone="bad" role="alert" class="breakable">{{ failure.cause }}</AppNotice>
    <p v-if="failure.missing === 'folder'">
      Plug it in and try again, or show Safehouse where it is now.
    </p>
    <p v-else-if="failure.missing">
      Campaigns keep their own cards, so they are not affected. Put the file back and try again, or
      start an empty collection.
    </p>
    <template v-if="failure.backups.length">
      <h3>Its backups, the fullest first</h3>
      <BackupList
        :which="which"
        :backups="failure.backups"
        :leads="isBackupFullest"
        @restore="restore"
      />
    </template>
    <p v-if="failure.recoverable !== null">
      The file is left exactly as it is. Its first {{ plural(failure.recoverable, 'action') }} can
      be saved as a copy, and you can go on from there.
      <template v-if="which === 'collection'">
        The damaged file would move to the Backups folder.
      </template>
    </p>
    <p v-else-if="!failure.missing" class="soft small">Nothing was changed.</p>
    <template v-if="failure.missing" #actions>
      <AppButton @click="goOn(request('startAfresh'))">Start afresh</AppButton>
      <AppButton @click="goOn(request('chooseFolder'))">Choose the folder…</AppButton>
      <AppButton
        :variant="isBackupFullest ? undefined : 'primary'"
        :autofocus="!isBackupFullest"
        @click="goOn(request('reopen', { which: 'collection' }))"
      >
        Try again
      </AppButton>
    </template>
    <template v-else #actions>
      <AppButton @click="close">Not now</AppButton>
      <AppButton
        v-if="failure.recoverable !== null"
        :variant="isBackupFullest ? undefined : 'primary'"
        @click="adoptOpened(which, request('recover', { which }))"
      >
        Open a recovered copy
      </AppButton>
    </template>
  </AppDialog>
</template>

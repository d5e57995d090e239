<script setup lang="ts">
import type { Listing } from '@shared/protocol/ipc'
import { adoptOpened } from '../../client/adopt'
import { request } from '../../client/bridge'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'

/** Says why campaigns may be missing from the list. */
defineProps<{ listing: Listing }>()
const emit = defineEmits<{ choose: []; changed: [] }>()

async function accept() {
  await request('acceptSettings')
  emit('changed')
}

const tryAgain = () => adoptOpened('collection', request('reopen', { which: 'collection' }))
</script>

<template>
  <AppNotice v-if="listing.isFolderClosed" tone="bad" role="status">
    Safehouse is not allowed into your folder, {{ listing.folder }}. On a Mac, allow it under
    Privacy &amp; Security › Files and Folders. On Windows, allow it through Controlled folder
    access.
    <template #actions>
      <AppButton @click="emit('choose')">Choose another folder…</AppButton>
    </template>
  </AppNotice>
  <AppNotice v-else-if="listing.isFolderMissing" tone="bad" role="status">
    Your folder, {{ listing.folder }}, is missing. Its disk may be unplugged.
    <template #actions>
      <AppButton @click="emit('choose')">Choose the folder…</AppButton>
      <AppButton @click="tryAgain">Try again</AppButton>
    </template>
  </AppNotice>
  <AppNotice v-else-if="listing.wereSettingsLost" tone="warn" role="status">
    Safehouse’s settings were damaged. No play is lost, but it may have forgotten your folder, and
    any campaigns opened from elsewhere. It is now using {{ listing.folder }}.
    <template #actions>
      <AppButton @click="emit('choose')">Choose the folder…</AppButton>
      <AppButton @click="accept">That is the one</AppButton>
    </template>
  </AppNotice>
</template>

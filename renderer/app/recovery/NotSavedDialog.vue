<script setup lang="ts">
import type { OpenJournal } from '@shared/protocol/ipc'
import { adoptOpened } from '../../client/adopt'
import { request } from '../../client/bridge'
import { offerJoin } from '../../client/joining'
import type { Unsaved } from '../../client/journal-store'
import { useJournal } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'

const props = defineProps<{ which: OpenJournal; unsaved: Unsaved }>()
const journal = useJournal(props.which)

function retry() {
  const { retry } = props.unsaved
  journal.unsaved = null
  return retry()
}

/** The new file holds what is on screen, so the screen stays and the failed action is done there. */
async function relocate() {
  const { retry } = props.unsaved
  const opening = await request('relocate', { which: props.which })
  if (opening && journal.adopt(opening)) await retry()
}
</script>

<template>
  <AppDialog title="That was not saved" @close="journal.unsaved = null">
    <AppNotice tone="bad" role="alert">{{ unsaved.message }}</AppNotice>
    <p>
      So your last action did not happen. All that you see on screen is safe, and can be written to
      a new place.
      <template v-if="unsaved.isChanged">
        Nothing in the other version of the file will be lost.
      </template>
    </p>
    <template #actions>
      <AppButton v-if="unsaved.isChanged" @click="adoptOpened(which, request('reopen', { which }))">
        Open the other version
      </AppButton>
      <AppButton v-else @click="retry">Try again</AppButton>
      <AppButton
        v-if="unsaved.isChanged && which === 'campaign'"
        @click="offerJoin({ type: 'in-its-place' })"
      >
        Join the two…
      </AppButton>
      <AppButton variant="primary" @click="relocate">Go on in a new place…</AppButton>
    </template>
  </AppDialog>
</template>

<script setup lang="ts">
import { request } from '../../client/bridge'
import { tellWritten } from '../../kit/copy-and-save'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'

const emit = defineEmits<{ close: [] }>()

async function save() {
  const written = await request('sendCopy')
  tellWritten(written)
  if (written?.ok) emit('close')
}
</script>

<template>
  <AppDialog title="Send a copy" @close="emit('close')">
    <p>
      This saves the whole campaign as a file for another organiser. They can open it, or bring it
      into their own copy. Photos that were removed are left out.
    </p>
    <AppNotice tone="warn">
      The file holds every secret and private note, even those that were rubbed out. For the
      players, use Share on the Overview.
    </AppNotice>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" @click="save">Save the copy…</AppButton>
    </template>
  </AppDialog>
</template>

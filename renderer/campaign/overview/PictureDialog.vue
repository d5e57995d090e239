<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { shallowRef, useTemplateRef } from 'vue'
import { request } from '../../client/bridge'
import { sayCopied, tellWritten } from '../../kit/copy-and-save'
import { openPdf } from '../../kit/open-pdf'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'

const SIZE = { width: 1080, height: 1350 }
const emit = defineEmits<{ close: [] }>()
const picture = shallowRef('')
const image = useTemplateRef('image')
const problem = shallowRef('')

/** A hidden window cannot be photographed reliably, so the picture comes as a PDF. */
async function draw() {
  const reply = await request('previewPicture')
  if (!reply.ok) return void (problem.value = reply.message)
  const pdf = await openPdf(reply.pdf)
  const page = await pdf.getPage(1)
  const canvas = Object.assign(document.createElement('canvas'), SIZE)
  // Chromium rounds the page's size, and a hair more keeps its white edge out of the picture.
  const scale = (SIZE.width + 3) / page.getViewport({ scale: 1 }).width
  await page.render({ canvas, viewport: page.getViewport({ scale }) }).promise
  await pdf.loadingTask.destroy()
  picture.value = canvas.toDataURL()
}
void draw()

const save = () =>
  request('savePicture', { png: picture.value.replace(/^.*,/, '') }).then(tellWritten)

async function copy() {
  const { x, y, width, height } = image.value?.getBoundingClientRect() ?? new DOMRect()
  await request('copyPicture', { x: x + width / 2, y: y + height / 4 })
  sayCopied()
}
</script>

<template>
  <AppDialog title="A picture for the chat" @close="emit('close')">
    <AppNotice v-if="problem" tone="bad" role="alert">{{ problem }}</AppNotice>
    <div v-else class="frame">
      <img v-if="picture" ref="image" :src="picture" alt="The picture" />
      <p v-else class="soft" role="status">Drawing it…</p>
    </div>
    <template #actions>
      <AppButton :icon="Download" :disabled="!picture" @click="save">Save…</AppButton>
      <AppButton variant="primary" :icon="Copy" :disabled="!picture" @click="copy">Copy</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.frame {
  display: grid;
  place-items: center;
  height: min(60vh, 32rem);
}
img {
  max-width: 100%;
  max-height: min(60vh, 32rem);
  border-radius: var(--radius);
}
</style>

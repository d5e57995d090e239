<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import type { PDFDocumentProxy } from 'pdfjs-dist'
import { onUnmounted, ref, shallowRef, watch } from 'vue'
import type { PrintRequest } from '@shared/campaign/reports/print-job'
import { plural } from '@shared/core/words'
import { request } from '../client/bridge'
import AppNotice from '../ui/AppNotice.vue'
import AppButton from '../ui/controls/AppButton.vue'
import PdfPage from './PdfPage.vue'
import PrintWait from './PrintWait.vue'

/** Shows the very PDF that Save writes. */
const props = defineProps<{ job: PrintRequest | null }>()
const pdf = shallowRef<PDFDocumentProxy | null>(null)
const problem = ref('')
const isCancelled = ref(false)
let latest = 0
let isClosed = false

function clear() {
  latest++
  void pdf.value?.loadingTask.destroy()
  pdf.value = null
  problem.value = ''
  isCancelled.value = false
}

async function show(job: PrintRequest | null) {
  if (!job || isClosed) return
  const turn = ++latest
  isCancelled.value = false
  const [reply, { openPdf }] = await Promise.all([
    request('previewPdf', job),
    import('../kit/open-pdf'),
  ])
  if (turn !== latest) return
  if (!reply) return void (isCancelled.value = true)
  if (!reply.ok) return void (problem.value = reply.message)
  const opened = await openPdf(reply.pdf)
  if (turn === latest) pdf.value = opened
  else void opened.loadingTask.destroy()
}

watch(() => props.job, clear)
watchDebounced(() => props.job, show, { debounce: 250, immediate: true })
onUnmounted(() => {
  isClosed = true
  clear()
})
</script>

<template>
  <div class="preview" tabindex="0" role="group" aria-label="Preview">
    <AppNotice v-if="problem" tone="bad" role="alert">{{ problem }}</AppNotice>
    <p v-else-if="!job" class="soft">Tick a part to see its pages.</p>
    <div v-else-if="isCancelled" class="waiting row">
      <p class="soft small" role="status">The preview was cancelled.</p>
      <AppButton @click="show(job)">Show the pages</AppButton>
    </div>
    <PrintWait v-else-if="!pdf" class="waiting" purpose="preview" />
    <template v-else>
      <p class="soft small" role="status">{{ plural(pdf.numPages, 'page') }}</p>
      <PdfPage v-for="number in pdf.numPages" :key="number" :pdf="pdf" :number="number" />
    </template>
  </div>
</template>

<style scoped>
.preview {
  display: grid;
  flex: 1;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
  gap: var(--space-3);
  min-height: 0;
  padding: var(--space-3);
  overflow: auto;
  border-radius: var(--radius);
  background: var(--raised);
}
.waiting {
  flex-direction: column;
  padding-top: var(--space-6);
}
.preview > :not(canvas) {
  grid-column: 1 / -1;
  text-align: center;
}
</style>

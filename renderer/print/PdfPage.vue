<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core'
import type { PDFDocumentProxy } from 'pdfjs-dist'
import { ref, useTemplateRef } from 'vue'

const props = defineProps<{ pdf: PDFDocumentProxy; number: number }>()
const canvas = useTemplateRef('canvas')
const isDrawn = ref(false)

async function draw(target: HTMLCanvasElement) {
  const page = await props.pdf.getPage(props.number)
  const viewport = page.getViewport({ scale: 1.5 * devicePixelRatio })
  Object.assign(target, { width: viewport.width, height: viewport.height })
  await page.render({ canvas: target, viewport }).promise
  isDrawn.value = true
}

// A booklet has many pages, so each is drawn only when it comes into view.
const { stop } = useIntersectionObserver(canvas, (entries) => {
  if (!entries.some((entry) => entry.isIntersecting) || !canvas.value) return
  stop()
  draw(canvas.value).catch((error: unknown) => {
    if (!props.pdf.loadingTask.destroyed) throw error
  })
})
</script>

<template>
  <canvas
    ref="canvas"
    width="210"
    height="297"
    role="img"
    :aria-label="`Page ${number}`"
    :aria-busy="!isDrawn"
  />
</template>

<style scoped>
canvas {
  width: 100%;
  background: #fff;
  box-shadow: 0 1px 4px #0005;
}
</style>

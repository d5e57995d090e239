<script setup lang="ts">
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue'
import { fitted, leastZoom, MAX_ZOOM, wholeOf, type Crop, type Size } from './crop'

const QUALITY = 0.8
const STEP = 0.05
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
}

/** What its canvas shows is the very photo that is stored. */
const props = defineProps<{ picture: HTMLCanvasElement; shape: Size }>()
const canvas = useTemplateRef('canvas')
const wanted = ref<Crop>(wholeOf(props.picture))
const crop = computed(() => fitted(wanted.value, props.picture, props.shape))

watchPostEffect(() => {
  const { x, y, width, height } = crop.value
  const { picture, shape } = props
  const pen = canvas.value?.getContext('2d')
  if (!pen) return
  pen.imageSmoothingQuality = 'high'
  const scale = shape.width / width
  pen.setTransform(scale, 0, 0, scale, 0, 0)
  pen.fillStyle = 'white'
  pen.fillRect(0, 0, width, height)
  pen.drawImage(picture, width / 2 - x, height / 2 - y)
})

const zoomTo = (zoom: number) => (wanted.value = { ...crop.value, zoom })

/** Moves the picture by these fractions of the frame. */
function slide(across: number, down: number) {
  const { x, y, zoom, width, height } = crop.value
  wanted.value = { x: x - across * width, y: y - down * height, zoom }
}

/** Where each finger, or the mouse, was last. */
const held = new Map<number, PointerEvent>()
const between = (a: PointerEvent, b: PointerEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1

function hold(event: PointerEvent) {
  held.set(event.pointerId, event)
  canvas.value?.setPointerCapture(event.pointerId)
}

/** The picture follows the middle of the fingers, and zooms as two of them part. */
function drag(event: PointerEvent) {
  const last = held.get(event.pointerId)
  if (!canvas.value || !last) return
  const other = [...held.values()].find((one) => one !== last)
  if (other) zoomTo((crop.value.zoom * between(event, other)) / between(last, other))
  slide(
    (event.clientX - last.clientX) / canvas.value.clientWidth / held.size,
    (event.clientY - last.clientY) / canvas.value.clientHeight / held.size,
  )
  held.set(event.pointerId, event)
}

function nudge(event: KeyboardEvent) {
  const arrow = ARROWS[event.key]
  if (!arrow) return
  event.preventDefault()
  slide(...arrow)
}

defineExpose({
  jpeg: () => new Promise<Blob | null>((made) => canvas.value?.toBlob(made, 'image/jpeg', QUALITY)),
})
</script>

<template>
  <canvas
    ref="canvas"
    v-bind="shape"
    tabindex="0"
    role="img"
    aria-label="What is kept. Drag it, or use the arrow keys."
    @pointerdown="hold"
    @pointermove="drag"
    @lostpointercapture="held.delete($event.pointerId)"
    @wheel.prevent="zoomTo(crop.zoom * 2 ** (-$event.deltaY / 500))"
    @keydown="nudge"
  />
  <label class="row small">
    Zoom
    <input
      class="grow"
      type="range"
      step="any"
      :min="leastZoom(picture, shape)"
      :max="MAX_ZOOM"
      :value="crop.zoom"
      @input="zoomTo(($event.target as HTMLInputElement).valueAsNumber)"
    />
  </label>
</template>

<style scoped>
canvas {
  flex: none;
  align-self: center;
  max-width: 100%;
  max-height: 42vh;
  border-radius: var(--radius);
  cursor: move;
  touch-action: none;
}
input {
  height: var(--target);
  accent-color: var(--accent);
}
</style>

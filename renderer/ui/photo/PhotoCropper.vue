<script setup lang="ts">
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue'
import { fitted, MAX_ZOOM, wholeOf, type Crop, type Size } from './crop'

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
  const from = [x - width / 2, y - height / 2, width, height] as const
  pen.drawImage(picture, ...from, 0, 0, shape.width, shape.height)
})

const zoomTo = (zoom: number) => (wanted.value = { ...crop.value, zoom })

/** Moves the picture by these fractions of the frame. */
function slide(across: number, down: number) {
  const { x, y, zoom, width, height } = crop.value
  wanted.value = { x: x - across * width, y: y - down * height, zoom }
}

let held: PointerEvent | null = null

function hold(event: PointerEvent) {
  held = event
  canvas.value?.setPointerCapture(event.pointerId)
}

function drag(event: PointerEvent) {
  if (!canvas.value || held?.pointerId !== event.pointerId) return
  const { clientWidth, clientHeight } = canvas.value
  slide((event.clientX - held.clientX) / clientWidth, (event.clientY - held.clientY) / clientHeight)
  held = event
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
    @lostpointercapture="held = null"
    @wheel.prevent="zoomTo(crop.zoom * 2 ** (-$event.deltaY / 500))"
    @keydown="nudge"
  />
  <label class="row small">
    Zoom
    <input
      class="grow"
      type="range"
      min="1"
      step="0.05"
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

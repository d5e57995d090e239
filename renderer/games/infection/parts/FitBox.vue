<script setup lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'

/**
 * Sets the largest text size, from `least` to `most` rem, at which the content fits. `across` is
 * the width that the content needs, in em. It fits again when `of` changes.
 */
const props = defineProps<{ of: unknown; across: number; least: number; most: number }>()
const box = useTemplateRef('box')
const STEPS = 4

function fit() {
  const element = box.value
  if (!element) return
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
  function fitsAt(size: number): boolean {
    element?.style.setProperty('font-size', `${size}rem`)
    return !!element && element.scrollHeight <= element.clientHeight
  }
  // Hide the scrollbar while measuring, because it would narrow the content.
  element.style.overflowY = 'hidden'
  let low = props.least
  let high = Math.max(low, Math.min(props.most, element.offsetWidth / rem / props.across))
  if (fitsAt(high)) return
  for (let step = 0; step < STEPS; step++) {
    const middle = (low + high) / 2
    if (fitsAt(middle)) low = middle
    else high = middle
  }
  if (!fitsAt(low)) element.style.overflowY = 'auto'
}

useResizeObserver(box, fit, { box: 'border-box' })
useEventListener(document.fonts, 'loadingdone', fit)
watch(() => props.of, fit, { flush: 'post' })
</script>

<template>
  <div ref="box" class="fit-box"><slot /></div>
</template>

<style scoped>
.fit-box {
  display: grid;
  grid-template: minmax(min-content, 1fr) / minmax(0, 1fr);
  overflow: hidden;
  contain: size;
}
/* The content is not laid out until it has its first size, which `fit` gives before any frame. */
.fit-box:not([style*='font-size']) {
  content-visibility: hidden;
}
</style>

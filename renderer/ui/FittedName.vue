<script setup lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { onMounted, useTemplateRef, watch } from 'vue'

/**
 * A name that shrinks to the width of its parent, then takes two lines, and is never cut off.
 * `wrapped` is the share of its full size that it has at most on two lines.
 */
const { text, wrapped = 0.66 } = defineProps<{ text: string; wrapped?: number }>()
const room = useTemplateRef('room')
const words = useTemplateRef('words')
const LEAST_PIXELS = 10
/** Words seldom part evenly, so two lines hold less than twice as much as one. */
const TWO_LINES = 1.7
/** Small text is hinted a little wider than its share, which would break a long word. */
const SAFELY = 0.95
let fittedWidth = 0

function fit() {
  if (!room.value || !words.value) return
  const { style } = words.value
  fittedWidth = room.value.clientWidth
  function shareThatFits(width: string) {
    Object.assign(style, { fontSize: '', width })
    return fittedWidth / ((words.value?.offsetWidth ?? 0) + 1)
  }
  const onOneLine = shareThatFits('max-content')
  const share =
    onOneLine >= wrapped
      ? onOneLine
      : Math.min(wrapped, TWO_LINES * onOneLine, SAFELY * shareThatFits('min-content'))
  Object.assign(style, {
    width: '',
    fontSize: share < 1 && share > 0 ? `max(${share}em, ${LEAST_PIXELS}px)` : '',
  })
}

onMounted(fit)
watch(() => text, fit, { flush: 'post' })
useResizeObserver(room, () => room.value?.clientWidth === fittedWidth || requestAnimationFrame(fit))
useEventListener(document.fonts, 'loadingdone', fit)
</script>

<template>
  <span ref="room" class="fitted-name">
    <bdi ref="words">{{ text }}</bdi>
  </span>
</template>

<style>
.fitted-name {
  display: block;
  flex: 1;
  contain: inline-size;
}
.fitted-name > bdi {
  display: block;
  overflow-wrap: break-word;
  text-wrap: balance;
}
</style>

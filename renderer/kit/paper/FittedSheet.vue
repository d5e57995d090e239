<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import RuledLines from '../../ui/paper/RuledLines.vue'
import RuledSheet from '../../ui/paper/RuledSheet.vue'
import { heightOf, largestThatFits, PAGE_MM } from './fit'

/** A sheet that fills its pages, and rules what is spare. `back` goes overleaf if it must. */
const root = useTemplateRef('root')
const SIZES = 11

/** Sets `--fit`, by which a sheet sizes its pictures and type, as near to 1 as a page allows. */
function shrinkToPage(element: HTMLElement): boolean {
  function fitsAt(size: number): boolean {
    element.style.setProperty('--fit', String((size - 1) / (SIZES - 1)))
    return heightOf(element) <= PAGE_MM
  }
  return fitsAt(largestThatFits(SIZES, fitsAt) || 1)
}

// One page if it can be, or else a front and a back. Only a vast sheet runs on over more.
onMounted(() => {
  const sheet: HTMLElement = root.value?.$el
  const sides = [...sheet.querySelectorAll<HTMLElement>(':scope > .side')]
  sheet.dataset.pages = 'one'
  if (shrinkToPage(sheet)) return
  sheet.dataset.pages = 'two'
  if (sides.length > 1 && sides.every(shrinkToPage)) return
  sheet.dataset.pages = 'more'
  for (const side of sides) side.style.removeProperty('--fit')
})
</script>

<template>
  <RuledSheet ref="root" class="fitted">
    <div class="side">
      <slot />
      <RuledLines :class="{ overleaf: $slots.back }" title="Notes" />
    </div>
    <div v-if="$slots.back" class="side">
      <slot name="back" />
      <RuledLines class="overleaf" title="Notes" />
    </div>
  </RuledSheet>
</template>

<style scoped>
.fitted {
  --fit: 0;
  overflow-wrap: anywhere;
}
.fitted:not([data-pages='more']) {
  height: auto;
}
[data-pages='one'],
[data-pages='two'] > .side {
  display: flex;
  flex-direction: column;
}
.side {
  display: contents;
}
[data-pages='two'] > .side + .side {
  break-before: page;
}
.fitted:not([data-pages='two']) :deep(.overleaf),
.fitted:not([data-pages='more']) :deep(.ruled-rest),
.fitted[data-pages='more'] :deep(.ruled) {
  display: none;
}
@media print {
  [data-pages='one'],
  [data-pages='two'] > .side {
    min-height: var(--page-height);
  }
}
</style>

<script setup lang="ts">
import { useTemplateRef } from 'vue'
import RuledLines from '@renderer/ui/RuledLines.vue'
import RuledSheet from '@renderer/ui/RuledSheet.vue'
import { fitPages } from './fit-pages'

/** A sheet that fills its pages, and rules what is spare. `back` goes overleaf if it must. */
const sheet = useTemplateRef('sheet')
// Only by then have the fonts and photos loaded.
addEventListener('beforeprint', () => sheet.value && fitPages(sheet.value.$el), { once: true })
</script>

<template>
  <RuledSheet ref="sheet" class="full-sheet">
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
.full-sheet {
  --fit: 0;
  overflow-wrap: anywhere;
}
.full-sheet:not([data-pages='more']) {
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
.full-sheet:not([data-pages='two']) :deep(.overleaf),
.full-sheet:not([data-pages='more']) :deep(.ruled-rest),
.full-sheet[data-pages='more'] :deep(.ruled) {
  display: none;
}
@media screen {
  .full-sheet {
    width: 186mm;
  }
}
@media print {
  [data-pages='one'],
  [data-pages='two'] > .side {
    min-height: var(--page-height);
  }
}
</style>

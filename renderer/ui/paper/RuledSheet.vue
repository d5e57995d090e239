<script setup lang="ts">
/** A sheet of any length, whose last page is ruled to its foot for notes. */
const LINES_ON_A_PAGE = 34
</script>

<template>
  <section class="sheet ruled-sheet">
    <slot />
    <div class="ruled-rest" aria-hidden="true">
      <span v-for="line in LINES_ON_A_PAGE" :key="line" />
    </div>
  </section>
</template>

<style>
.ruled-sheet {
  height: calc-size(auto, round(up, size, var(--page-height)));
  overflow-y: clip;
}
/* The lines take no room of their own, so they never begin a page. */
.ruled-rest {
  height: 0;
}
.ruled-rest span {
  display: block;
  height: 8mm;
  border-bottom: 0.5pt solid var(--line);
}
.ruled-rest span:first-child {
  height: 12mm;
}
</style>

<script setup lang="ts">
/** `isWorn` speckles the ink, which suits a large stamp. */
defineProps<{ isHarm?: boolean; isWorn?: boolean }>()
</script>

<template>
  <b class="stamp headline" :data-harm="isHarm" :data-worn="isWorn"><slot /></b>
</template>

<style scoped>
.stamp {
  position: relative;
  display: inline-block;
  padding: 0.04em 0.25em 0.1em;
  border: max(0.11em, 3px) double;
  background: var(--notice-paper);
  color: var(--black);
  letter-spacing: 0.04em;
  white-space: nowrap;
  rotate: -7deg;
  print-color-adjust: exact;
}
[data-harm='true'] {
  color: var(--blood);
}
[data-worn='true']::after {
  position: absolute;
  inset: 0;
  background: url('../art/specks.svg') 0 0 / auto 100%;
  content: '';
}
@media (forced-colors: active), print {
  [data-worn='true']::after {
    content: none;
  }
}
</style>

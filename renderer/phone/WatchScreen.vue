<script setup lang="ts">
import { LogOut } from '@lucide/vue'
import type { TableView } from '@shared/campaign/reports/table-view'
import DisplayFrame from '../display/DisplayFrame.vue'
import AppButton from '../ui/controls/AppButton.vue'
import LinkBar from './LinkBar.vue'

defineProps<{ table: TableView | null; isLive: boolean }>()
const emit = defineEmits<{ leave: [] }>()
</script>

<template>
  <DisplayFrame :table="table">Nothing is in play yet.</DisplayFrame>
  <footer>
    <LinkBar :is-live="isLive"><span class="upright">Turn me sideways</span></LinkBar>
    <AppButton variant="quiet" :icon="LogOut" label="Stop watching" @click="emit('leave')" />
  </footer>
</template>

<style scoped>
/* The display scales its own text to the screen, so these keep their size in pixels. */
footer {
  --target: 32px;
  --text-s: 13px;
  --space-1: 4px;

  position: fixed;
  inset: auto 0 0 auto;
  display: flex;
  align-items: center;
  border-top-left-radius: 8px;
  background: var(--surface);
}
@media (orientation: landscape) {
  .upright {
    display: none;
  }
}
</style>

<style>
html:has(.table-display) body .table-display {
  height: calc(100dvh - 32px);
}
html:has(.table-display):has(footer) {
  font-size: min(100vw / 56, (100dvh - 32px) / 31.5);
}
</style>

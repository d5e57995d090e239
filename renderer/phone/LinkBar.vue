<script setup lang="ts">
import { Wifi, WifiOff } from '@lucide/vue'

defineProps<{ isLive: boolean }>()
</script>

<template>
  <p class="link small one-line" :data-live="isLive">
    <bdi class="truncate grow"><slot /></bdi>
    <span class="state one-line" role="status" aria-label="Link">
      <component :is="isLive ? Wifi : WifiOff" :size="16" aria-hidden="true" />
      {{ isLive ? 'Connected' : 'Not connected. Trying…' }}
    </span>
  </p>
</template>

<style scoped>
.link,
.state {
  gap: var(--space-1);
}
.link {
  padding: var(--space-1) var(--space-3);
  background: var(--surface);
  color: var(--ink-soft);
  font-weight: 600;
}
bdi {
  text-align: left;
}
[data-live='true'] .state {
  color: var(--good);
}
.game-banner[data-live='true'] .state {
  color: var(--headline-ink);
}
.link[data-live='false'] {
  background: var(--bad);
}
.link[data-live='false'],
.link[data-live='false'] :slotted(*) {
  color: var(--on-fill);
}
</style>

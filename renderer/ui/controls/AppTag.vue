<script setup lang="ts">
defineProps<{ tone?: 'accent' | 'good' | 'warn' | 'bad' }>()
</script>

<template>
  <span class="tag" :data-tone="tone"><slot /></span>
</template>

<style>
:where(.tag) {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.25em;
  max-width: 100%;
  padding: 0.05em 0.5em;
  border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
  border-radius: 1em;
  background: var(--surface);
  color: var(--ink-soft);
  font: 600 var(--text-xs) / 1.4 var(--font);
  letter-spacing: 0;
  text-transform: none;
  vertical-align: middle;
}
.tag[data-tone='accent'] {
  color: var(--accent);
}
.tag[data-tone='good'] {
  color: var(--good);
}
.tag[data-tone='warn'] {
  color: var(--warn);
}
.tag[data-tone='bad'] {
  color: var(--bad);
}
</style>

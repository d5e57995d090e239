<template>
  <kbd class="key-cap"><slot /></kbd>
</template>

<style>
.key-cap {
  display: inline-block;
  flex: none;
  min-width: 1.5em;
  padding: 0 0.35em;
  border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
  border-radius: 0.3em;
  font: 600 var(--text-xs) / 1.5 var(--font);
  text-align: center;
  white-space: nowrap;
}
</style>

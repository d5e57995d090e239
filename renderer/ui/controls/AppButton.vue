<script setup lang="ts">
import type { Component } from 'vue'
import { focusNewField } from '../fields/focus-new-field'
import KeyCap from './KeyCap.vue'

const props = defineProps<{
  variant?: 'primary' | 'quiet' | 'danger'
  large?: boolean
  icon?: Component
  /** Names a button that shows only its icon. */
  label?: string
  /** Shows the key that does the same; bind it with `useKeys`. */
  shortcut?: string
  /** It adds a row, whose first field then gets the focus. */
  adds?: boolean
  submit?: boolean
}>()
const emit = defineEmits<{ click: [event: MouseEvent] }>()

function click(event: MouseEvent) {
  if (props.adds) focusNewField()
  emit('click', event)
}
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    class="button"
    :data-variant="variant"
    :data-large="large || undefined"
    :data-icon-only="!$slots.default || undefined"
    :aria-label="label"
    :title="label"
    :aria-keyshortcuts="shortcut"
    @click="click"
  >
    <component :is="icon" v-if="icon" :size="large ? 22 : 18" aria-hidden="true" />
    <slot />
    <KeyCap v-if="shortcut" aria-hidden="true">{{ shortcut }}</KeyCap>
  </button>
</template>

<style>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
  padding: var(--space-1) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: var(--text-s);
  font-weight: 600;
  line-height: 1.2;
}
.button:hover:enabled {
  border-color: var(--line-strong);
}
.button:active:enabled {
  box-shadow: inset 0 2px 0 rgb(0 0 0 / 25%);
}
.button:disabled {
  opacity: 0.45;
}
.button[data-icon-only] {
  padding: 0;
}
.button[data-large] {
  min-height: 3.25rem;
  padding-inline: var(--space-5);
  font-size: 1.0625rem;
}
.button[data-variant='primary'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-fill);
}
.button[data-variant='primary']:hover:enabled {
  border-color: var(--ink);
}
.button[data-variant='quiet'] {
  border-color: transparent;
  background: none;
}
.button[data-variant='danger'] {
  background: var(--bad-wash);
  color: var(--bad);
}
.button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}
</style>

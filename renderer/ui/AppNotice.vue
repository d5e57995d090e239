<script setup lang="ts">
import { CircleCheck, Info, OctagonAlert, TriangleAlert } from '@lucide/vue'

withDefaults(defineProps<{ tone?: 'accent' | 'good' | 'warn' | 'bad' }>(), { tone: 'accent' })
const ICONS = { accent: Info, good: CircleCheck, warn: TriangleAlert, bad: OctagonAlert }
</script>

<template>
  <div
    class="notice one-line"
    :style="{ '--tone': `var(--${tone})`, '--wash': `var(--${tone}-wash)` }"
  >
    <component :is="ICONS[tone]" :size="18" aria-hidden="true" />
    <div class="grow"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style>
:where(.notice) {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--wash);
  font-size: var(--text-s);
}
.notice > svg {
  color: var(--tone);
}
</style>

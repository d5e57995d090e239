<script setup lang="ts">
/** `edge` is a colour for its top edge, where it belongs to a side or leads the screen. */
defineProps<{ title?: string; edge?: string }>()
</script>

<template>
  <section class="panel stack" :style="edge && { borderTop: `4px solid ${edge}` }">
    <div v-if="title || $slots.actions" class="row">
      <h2 v-if="title" class="grow">{{ title }}</h2>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style>
:where(.panel) {
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
</style>

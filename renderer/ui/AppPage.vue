<script setup lang="ts">
defineProps<{ title: string; about?: string }>()
</script>

<template>
  <div class="app-page stack">
    <div class="row">
      <div class="app-page-title">
        <h1>{{ title }}</h1>
        <p v-if="about" class="soft small">{{ about }}</p>
      </div>
      <slot name="actions" />
    </div>
    <slot />
  </div>
</template>

<style>
:where(.app-page) {
  gap: var(--space-4);
  max-width: 90rem;
  min-height: 100%;
  margin-inline: auto;
  padding: var(--space-4) var(--space-5);
}
.app-page-title {
  flex: 1 1 16rem;
  min-width: 0;
}
</style>

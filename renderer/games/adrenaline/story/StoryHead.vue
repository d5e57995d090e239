<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'

defineProps<{ title: string; about: string }>()
</script>

<template>
  <div class="head row game-ground">
    <div class="titles">
      <h1 class="headline"><FittedName :text="title" /></h1>
      <p class="soft small">{{ about }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.head {
  padding: var(--space-2) var(--space-5);
  border-bottom: 2px solid var(--cyan);
}
.titles {
  flex: 1 1 16rem;
}
</style>

<script setup lang="ts">
import type { Honour } from '@shared/core/report'
import { listed } from '@shared/core/words'
import FittedName from '@renderer/ui/FittedName.vue'

defineProps<{ honours: Honour[] }>()
</script>

<template>
  <ul v-if="honours.length" aria-label="Honours">
    <li v-for="{ title, names, why } in honours" :key="title" class="slanted">
      <p class="eyebrow">{{ title }}</p>
      <FittedName class="names display" :text="listed(names)" />
      <p class="soft small">{{ why }}</p>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: var(--space-3);
}
li {
  flex: 1;
  min-width: 0;
  padding: var(--space-1) var(--space-4);
  border-left: 0.35em solid var(--pink);
  background: var(--surface);
}
.names {
  font-size: 1.75em;
}
</style>

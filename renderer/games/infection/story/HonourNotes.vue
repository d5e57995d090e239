<script setup lang="ts">
import type { Honour } from '@shared/core/report'
import { listed } from '@shared/core/words'
import FittedName from '@renderer/ui/FittedName.vue'

defineProps<{ honours: Honour[] }>()
</script>

<template>
  <ul v-if="honours.length" class="honours" aria-label="Honours">
    <li v-for="{ title, names, why } in honours" :key="title" class="notice-paper">
      <p class="eyebrow">{{ title }}</p>
      <FittedName class="names marker-pen" :text="listed(names)" />
      <p class="small">{{ why }}</p>
    </li>
  </ul>
</template>

<style scoped>
.honours {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1em;
}
li {
  flex: 1 1 12em;
  max-width: 24em;
  padding: 0.5em 1em;
  border: 1px solid;
  rotate: -1deg;
}
li:nth-child(even) {
  rotate: 1deg;
}
.names {
  font-size: 1.6em;
}
</style>

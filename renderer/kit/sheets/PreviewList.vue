<script setup lang="ts" generic="Item">
import AppTag from '../../ui/controls/AppTag.vue'

const SHOWN = 200

/** What an import holds, each with a tag that says what would become of it. */
defineProps<{ items: Item[]; tagOf: (item: Item) => { text: string; tone?: 'good' | 'warn' } }>()
</script>

<template>
  <ul class="preview small" aria-label="Preview">
    <li v-for="(item, index) in items.slice(0, SHOWN)" :key="index">
      <AppTag :tone="tagOf(item).tone">{{ tagOf(item).text }}</AppTag>
      <div><slot :item="item" /></div>
    </li>
  </ul>
  <p v-if="items.length > SHOWN" class="soft small">And {{ items.length - SHOWN }} more.</p>
</template>

<style scoped>
.preview > li {
  display: grid;
  grid-template-columns: 6rem 1fr;
  place-items: start;
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>

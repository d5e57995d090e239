<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import AppDialog from '../../ui/AppDialog.vue'
import KeyCap from '../../ui/controls/KeyCap.vue'
import SourceMark from '../../ui/controls/SourceMark.vue'
import { matchesQuery } from '../../ui/matches-query'
import { notebookEntries, searchEntries, type SearchEntry } from './entries'

const MAX_SHOWN = 40
const emit = defineEmits<{ close: [] }>()
const entries = searchEntries()
const pages = computedAsync(notebookEntries, [])
const query = ref('')

const found = computed(() => {
  const matches = matchesQuery(query.value)
  const isExact = (entry: SearchEntry) =>
    entry.title.toLowerCase() === query.value.trim().toLowerCase()
  const rank = (entry: SearchEntry) => (isExact(entry) ? 0 : matches(entry.title) ? 1 : 2)
  // The notebook is private, so its pages wait to be asked for.
  return [...entries, ...(query.value.trim() ? pages.value : [])]
    .filter(({ title, group, text, body }) => matches(`${title} ${group} ${text ?? body ?? ''}`))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_SHOWN)
    .map((entry) => ({ ...entry, text: entry.text ?? entry.body?.split('\n').find(matches) }))
})

// The list drops its highlight when it shrinks from under a resting pointer, but Enter needs one.
const list = useTemplateRef<{ highlightFirstItem(): void }>('list')

async function choose({ run }: SearchEntry) {
  if (!run) return
  emit('close')
  await nextTick()
  run()
}
</script>

<template>
  <AppDialog title="Find" width="wide" class="search-dialog" @close="emit('close')">
    <ListboxRoot ref="list" class="search stack" @leave="list?.highlightFirstItem()">
      <ListboxFilter
        v-model="query"
        class="control"
        autofocus
        aria-label="Command, trait, weapon or rule"
        placeholder="A command, player, match, weapon or rule"
      />
      <div v-if="found.length" class="found" tabindex="0" role="group" aria-label="Found">
        <ListboxContent aria-label="Results">
          <ListboxItem
            v-for="(entry, index) in found"
            :key="index"
            class="entry nav-item"
            :value="index"
            @select.prevent="choose(entry)"
          >
            <div class="row">
              <b>{{ entry.title }}</b>
              <SourceMark v-if="entry.source" :source="entry.source" />
              <KeyCap v-if="entry.key">{{ entry.key }}</KeyCap>
              <span class="group soft small">{{ entry.group }}</span>
            </div>
            <p v-if="entry.text" class="small" :class="{ 'two-lines': entry.body }">
              {{ entry.text }}
            </p>
          </ListboxItem>
        </ListboxContent>
      </div>
      <p v-else class="soft" role="status">Nothing has those words. Try fewer.</p>
    </ListboxRoot>
  </AppDialog>
</template>

<style>
.dialog.search-dialog {
  height: 36rem;
}
.search {
  min-height: 0;
}
.search .found {
  overflow: auto;
}
.search .entry {
  align-content: center;
  min-height: var(--target);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  outline: 0;
  cursor: default;
}
.search .group {
  margin-left: auto;
}
</style>

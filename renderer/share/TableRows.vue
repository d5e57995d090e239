<script setup lang="ts">
import type { BoardRow } from '@shared/campaign/reports/board'
import AppPortrait from '../ui/portrait/AppPortrait.vue'

/** The standings or, where all play on one side, how everyone is. */
defineProps<{ rows: BoardRow[]; isBrief?: boolean }>()
</script>

<template>
  <ol>
    <li v-for="row in rows" :key="row.id" :data-out="row.isOut" :data-first="row.place === 1">
      <b v-if="row.points !== null" class="headline">{{ row.place ?? '–' }}</b>
      <AppPortrait :id="row.id" :photo="row.photo" is-close />
      <span class="who">
        <bdi class="display">{{ row.name }}</bdi>
        <bdi v-if="row.detail && (!isBrief || row.points === null)" class="detail soft">
          {{ row.detail }}
        </bdi>
      </span>
      <b v-if="row.points !== null" class="headline">{{ row.points }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.2em;
}
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-width: 0;
  padding: 0.15em 0.4em;
  border-radius: 0.3em;
  background: var(--surface);
}
:deep(.photo) {
  flex: none;
  width: var(--face, 2.2em);
  height: var(--face, 2.2em);
  border-radius: 0.2em;
}
.who {
  display: grid;
  flex: 1;
  min-width: 0;
  line-height: 1.1;
}
.who > * {
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.detail {
  font-size: 0.62em;
  line-height: 1.25;
}
.headline {
  min-width: 1.2em;
  text-align: center;
  text-shadow: none;
}
[data-first='true'] {
  box-shadow: inset 0 0 0 1.5px var(--accent);
}
[data-out='true'] {
  --portrait-backdrop: #a39c8b;

  color: var(--ink-soft);
}
</style>

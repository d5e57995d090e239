<script setup lang="ts">
import type { Board } from '@shared/campaign/reports/board'
import FittedName from '../ui/FittedName.vue'
import AppPhoto from '../ui/photo/AppPhoto.vue'
import AppPortrait from '../ui/portrait/AppPortrait.vue'

/** Tonight's tables, the last results and the table. `isCramped` leaves room for the phones' code. */
defineProps<{ title: string; board: Board; isCramped: boolean }>()
const ROOMY_ROWS = 7
</script>

<template>
  <div class="board" :data-cramped="isCramped">
    <div class="game-banner">
      <h1 class="headline"><FittedName :text="title" :wrapped="0.55" /></h1>
    </div>
    <div class="news">
      <h2><FittedName :text="board.heading" :wrapped="0.7" /></h2>
      <ul v-if="board.tables.length" aria-label="Tables">
        <li v-for="({ players, state }, index) in board.tables" :key="index" class="line one-line">
          <FittedName class="display" :text="players" :wrapped="0.7" />
          <span class="state soft small">{{ state }}</span>
        </li>
      </ul>
      <ul v-if="board.results.length" aria-label="Last results">
        <li v-for="({ title: name, sides }, index) in board.results" :key="index" class="line">
          <p class="eyebrow truncate">{{ name }}</p>
          <p class="sides display">
            <span v-for="(side, at) in sides" :key="at" :data-won="side.hasWon">
              <bdi>{{ side.name }}</bdi>
              {{ side.score }}
            </span>
          </p>
        </li>
      </ul>
      <div class="picture game-tile"><AppPhoto :photo="board.photo" alt="The table" /></div>
    </div>
    <ol class="rows" aria-label="The table" :data-roomy="board.rows.length <= ROOMY_ROWS">
      <li
        v-for="row in board.rows"
        :key="row.id"
        class="line one-line"
        :data-out="row.isOut"
        :data-first="row.place === 1"
      >
        <b v-if="row.points !== null" class="place headline">{{ row.place ?? '–' }}</b>
        <AppPortrait :id="row.id" :photo="row.photo" is-close />
        <span class="who">
          <FittedName class="name display" :text="row.name" :wrapped="0.45" />
          <FittedName v-if="row.detail" class="detail soft small" :text="row.detail" />
        </span>
        <b v-if="row.points !== null" class="points headline">{{ row.points }}</b>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template: 4.75rem minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--space-3) var(--space-4);
  height: 100%;
  padding: 0 var(--space-4) var(--space-4);
}
[data-cramped='true'] {
  padding-right: 17rem;
}
.game-banner {
  grid-column: 1 / -1;
  align-content: center;
  width: 100vw;
  margin-left: calc(-1 * var(--space-4));
  padding: 0 58vw 0 var(--space-4);
}
h1 {
  font-size: 2.75rem;
}
h2 {
  color: var(--accent);
  font-size: 1.75rem;
}
.news,
ul,
.rows {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
}
.news {
  gap: var(--space-2);
}
.line {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: 1.375rem;
}
.state {
  max-width: 40%;
  text-align: end;
}
.sides {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.8em;
  font-size: 1.125rem;
}
[data-won='true'] {
  color: var(--accent);
  text-decoration: underline 0.08em;
  text-underline-offset: 0.15em;
}
.picture {
  flex: 1;
  min-height: 0;
  overflow: hidden;
  border-radius: var(--radius);
  aspect-ratio: auto;
}
.picture :deep(.photo) {
  width: 100%;
  height: 100%;
}
.rows > .line {
  flex: 1;
  min-height: 0;
  padding-block: 0.1rem;
}
[data-roomy='true'] > .line {
  font-size: 1.75rem;
}
.rows :deep(.photo) {
  height: 100%;
  max-height: 9rem;
  border-radius: 0.25rem;
  aspect-ratio: 1;
}
.who {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0 var(--space-2);
}
[data-roomy='true'] .who {
  display: block;
}
.name {
  flex: 3;
}
.detail {
  flex: 2;
  line-height: 1;
}
.headline:is(.place, .points) {
  min-width: 1.2em;
  text-align: center;
  text-shadow: none;
}
[data-first='true'] {
  outline: 2px solid var(--accent);
}
[data-out='true'] {
  --portrait-backdrop: #a39c8b;

  color: var(--ink-soft);
}
</style>

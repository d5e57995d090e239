<script setup lang="ts">
import { computed } from 'vue'
import {
  FLIPPED_VALUES,
  GRAB_THRESHOLD,
  KILLSHOT_SPACE,
  POINT_VALUES,
  SHOT_THRESHOLD,
  type Board,
} from '@shared/games/adrenaline/data/board'
import type { CharacterId } from '@shared/games/adrenaline/data/characters'
import SkullShape from './SkullShape.vue'
import TokenShape from './TokenShape.vue'

/** A player board, laid out like the real one. `coming` are tokens that are not yet dealt. */
const props = defineProps<{
  board: Board
  cast: CharacterId[]
  hasTile: boolean
  coming?: number[]
}>()

const SPACE = 36
const left = (space: number) => 2 + (space - 1) * SPACE
const centre = (space: number) => left(space) + SPACE / 2 - 1
const tokens = computed(() => [...props.board.damage, ...(props.coming ?? [])])
const values = computed(() => (props.board.flipped ? FLIPPED_VALUES : POINT_VALUES))
const MARK = 46
/** From the right: one token for each player who has marked this board, and how many. */
const marks = computed(() =>
  props.board.marks
    .flatMap((held, seat) => (held ? [{ seat, held }] : []))
    .map((mark, index, all) => ({ ...mark, x: 446 - (all.length - index) * MARK })),
)
const thresholds = computed(() =>
  [
    { from: GRAB_THRESHOLD, text: 'move 2, grab' },
    { from: SHOT_THRESHOLD, text: 'move 1, shoot' },
  ].filter(({ from }) => !props.board.flipped && from < props.board.killshotAt),
)
</script>

<template>
  <svg class="damage-board" viewBox="0 -4 434 92" aria-hidden="true">
    <text v-if="board.flipped" :x="left(1)" y="11">flipped</text>
    <text v-else :x="centre(1)" y="11" text-anchor="middle">+1</text>
    <g
      v-for="{ from, text } in thresholds"
      :key="from"
      class="threshold"
      :data-open="board.damage.length >= from"
    >
      <path :d="`M${left(from) - 1} 2v54`" />
      <text :x="left(from) + 3" y="11">{{ text }}</text>
    </g>
    <rect
      v-for="space in KILLSHOT_SPACE + 1"
      :key="space"
      class="space"
      :data-gone="space > board.killshotAt + 1"
      :x="left(space)"
      y="16"
      :width="SPACE - 2"
      height="40"
      rx="6"
    />
    <g class="tile" :data-is-tile="hasTile" :transform="`translate(${left(board.killshotAt)} 0)`">
      <rect x="-1" y="15" :width="2 * SPACE" height="42" rx="7" />
      <SkullShape :x="SPACE / 2 - 1" :y="36" :scale="1.1" />
      <path
        class="sight"
        :d="`M${1.5 * SPACE - 8} 36a7 7 0 1 0 14 0a7 7 0 1 0-14 0m-4 0h22m-11-11v22`"
      />
    </g>
    <text :x="left(KILLSHOT_SPACE + 1) - 1" y="11" text-anchor="middle">
      kill at {{ board.killshotAt }}
    </text>
    <TokenShape
      v-for="(seat, index) in tokens"
      :key="index"
      :character="cast[seat]"
      :x="centre(index + 1)"
      :y="39"
      :ghost="index >= board.damage.length"
    />

    <g v-for="(value, index) in values" :key="index" class="value">
      <SkullShape v-if="!board.flipped && index < board.deaths" :x="14 + index * 25" :y="74" />
      <text v-else :x="14 + index * 25" y="81" text-anchor="middle">{{ value }}</text>
    </g>
    <text v-if="marks[0] && marks.length < 5" :x="marks[0].x - 15" y="80" text-anchor="end">
      marks
    </text>
    <g v-for="{ seat, held, x } in marks" :key="`mark${seat}`" class="value">
      <TokenShape :character="cast[seat]" :x="x" :y="75" :scale="0.85" />
      <text :x="x + 13" y="82">×{{ held }}</text>
    </g>
  </svg>
</template>

<style scoped>
.damage-board {
  display: block;
  width: 100%;
}
text {
  fill: var(--ink-soft);
  font-size: 12px;
}
/* A small board is drawn at two thirds of its size, so its words are drawn larger. */
@container board (width < 26rem) {
  text {
    font-size: 15.5px;
  }
}
.space {
  fill: var(--raised);
  stroke: var(--line);
}
.space[data-gone='true'] {
  fill: none;
  stroke-dasharray: 2 3;
}
.threshold path {
  stroke: var(--line-strong);
}
.threshold[data-open='true'] text {
  fill: var(--accent);
  font-weight: 700;
}
.tile {
  fill: var(--line-strong);
  transition: transform var(--quick);
}
.tile rect {
  fill: none;
}
.tile[data-is-tile='true'] rect {
  stroke: var(--bad);
  stroke-width: 2;
}
.sight {
  fill: none;
  stroke: var(--line-strong);
  stroke-width: 2;
}
.value {
  fill: var(--bad);
}
.value text {
  fill: var(--ink);
  font: 600 20px var(--font-display);
}
</style>

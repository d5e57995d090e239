<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, useId } from 'vue'
import { explainSum } from '@shared/core/source'
import { isKilled, isOverkilled, type Board } from '@shared/games/adrenaline/data/board'
import {
  cubesIn,
  faceOf,
  gearOf,
  hasTheTurn,
  isGone,
  ofSeat,
} from '@shared/games/adrenaline/match/lookups'
import { finalScoring } from '@shared/games/adrenaline/match/views'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import KeyCap from '@renderer/ui/controls/KeyCap.vue'
import CharacterFace from '../../parts/CharacterFace.vue'
import CubeRow from '../../parts/CubeRow.vue'
import DamageBoard from '../../parts/DamageBoard.vue'
import { describeBoard, tokenLabels } from '../../parts/describe-board'
import { LOOKS, SEAT_KEYS } from '../../parts/looks'
import { useArena } from '../use-arena'
import { useHit } from '../use-hit'
import { useShot } from '../use-shot'
import BoardMenu from './BoardMenu.vue'

const props = defineProps<{
  seat: number
  board: Board
  isPicked: boolean
  showsPoints: boolean
}>()
defineEmits<{ pick: []; correct: []; cards: [] }>()
const { state, rulings, active, showsGear, cast, name } = useArena()
const hit = useHit()
const shot = useShot()
const { player, character } = ofSeat(state.value.fighters, props.seat)
const title = name(props.seat)
const dlc = state.value.dlc
const id = useId()

// Each computed keeps its value until this board changes, so a hit on another does not redraw this one.
const isActive = computed(() => hasTheTurn(state.value, props.seat))
const photo = computed(() => faceOf(ofSeat(state.value.fighters, props.seat)))
const ammo = computed(() => gearOf(state.value, props.seat).ammo)
const points = computed(() =>
  props.showsPoints
    ? ofSeat(finalScoring(state.value, rulings.value).places, props.seat).sum
    : null,
)
const hasLeft = computed(() => isGone(state.value, props.seat))
/** What the weapon in hand would do to this board. */
const impact = computed(() => shot.offers?.boards[props.seat]?.impact ?? null)
const coming = computed(() => {
  if (impact.value) return Array<number>(impact.value.tokens).fill(active.value)
  return props.isPicked ? hit.coming(props.seat) : undefined
})
</script>

<template>
  <div class="board-card" :data-active="isActive" :style="{ '--own': LOOKS[character].colour }">
    <button
      type="button"
      :aria-pressed="isPicked"
      :aria-label="`${title}’s board`"
      :aria-describedby="id"
      @click="$emit('pick')"
    >
      <span class="top one-line">
        <span class="name display one-line">
          <CharacterFace :character="character" :photo="photo" />
          <span class="truncate">{{ title }}</span>
        </span>
        <span class="player soft small truncate">
          <bdi>{{ player }}</bdi>
        </span>
        <AppTag v-if="isKilled(board)" tone="bad">
          {{ isOverkilled(board) ? 'overkill' : 'killshot' }}
        </AppTag>
        <AppTag v-else-if="hasLeft">gone home</AppTag>
        <AppTag v-else-if="isActive" tone="accent">turn</AppTag>
        <Crosshair v-if="isPicked" class="aim" :size="22" aria-hidden="true" />
        <KeyCap v-else class="soft">{{ SEAT_KEYS[seat] }}</KeyCap>
      </span>
      <DamageBoard class="picture" :board="board" :cast="cast" :has-tile="dlc" :coming="coming" />
      <span class="extras">
        <AppTag v-if="impact" :tone="impact.effect ? 'bad' : 'accent'">{{ impact.text }}</AppTag>
        <AppTag v-for="label in tokenLabels(board, cast)" :key="label" tone="warn">
          {{ label }}
        </AppTag>
        <CubeRow v-if="showsGear && !impact" :cubes="cubesIn(ammo)" />
        <b v-if="points" class="small" :title="`If the game ended now: ${explainSum(points) || 0}`">
          {{ points.total }}&nbsp;pts
        </b>
      </span>
    </button>
    <span :id="id" hidden>
      {{
        [player, describeBoard(board, cast), ...tokenLabels(board, cast), impact?.text]
          .filter(Boolean)
          .join('. ')
      }}
    </span>
    <div class="more">
      <BoardMenu :seat="seat" @correct="$emit('correct')" @cards="$emit('cards')" />
    </div>
  </div>
</template>

<style scoped>
.board-card {
  position: relative;
  container: board / inline-size;
  min-width: 0;
}
.board-card > button {
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
  padding: 0 var(--space-2) var(--space-1) var(--space-3);
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
  box-shadow: inset 5px 0 var(--own);
  text-align: start;
}
.board-card > button:hover,
[data-active='true'] > button {
  border-color: var(--own);
}
[data-active='true'] > button {
  box-shadow:
    inset 5px 0 var(--own),
    inset 0 0 0 2px var(--own);
}
.board-card > button[aria-pressed='true'] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 3px var(--accent);
}
.top {
  flex: none;
  gap: 0.375rem;
  width: calc(100% - 2.375rem);
  height: var(--target);
  overflow: hidden;
}
.name {
  gap: 0.2em;
  min-width: 0;
  font-size: 1.5rem;
}
.player {
  flex: 1;
}
.aim {
  color: var(--accent);
}
.picture {
  flex: 1 1 auto;
  min-height: 0;
}
.extras {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.375rem;
  width: 100%;
  min-height: 1.375rem;
}
.extras b {
  margin-left: auto;
}
.more {
  position: absolute;
  top: 1px;
  right: 1px;
}
/* Three or four boards lie one under another, and larger. */
@media (width >= 56rem) {
  [data-paired='false'] .board-card > button {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 11.5rem minmax(0, 1fr);
    padding: var(--space-2) var(--target) var(--space-1) var(--space-4);
  }
  [data-paired='false']:has(.photo) .board-card > button {
    grid-template-columns: 12.5rem minmax(0, 1fr);
  }
  [data-paired='false'] .top {
    flex-wrap: wrap;
    row-gap: var(--space-1);
    width: auto;
    height: auto;
    padding-right: var(--space-2);
  }
  [data-paired='false'] .name {
    --face: 1.2em;

    width: 100%;
    font-size: var(--text-xl);
  }
  [data-paired='false'] .picture {
    grid-area: 1 / 2 / 3;
    height: 100%;
  }
  [data-paired='false'] .extras {
    align-content: start;
    row-gap: 2px;
    padding: var(--space-1) var(--space-2) 0 0;
  }
}
</style>

<script setup lang="ts">
import { Crosshair } from '@lucide/vue'
import { computed, useId } from 'vue'
import { explainSum } from '@shared/core/source'
import { cubesIn } from '@shared/games/adrenaline/match/rules/ammo'
import { isKilled, isOverkilled, ofSeat, type Board } from '@shared/games/adrenaline/data/board'
import { pointsOf } from '@shared/games/adrenaline/match/rules/scoring'
import { faceOf, gearOf, isGone } from '@shared/games/adrenaline/match/state'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import KeyCap from '@renderer/ui/controls/KeyCap.vue'
import CharacterFace from '../../parts/CharacterFace.vue'
import CubeRow from '../../parts/CubeRow.vue'
import DamageBoard from '../../parts/DamageBoard.vue'
import { describeBoard, tokenLabels } from '../../parts/describe-board'
import { LOOKS, SEAT_KEYS } from '../../parts/looks'
import { describeTake } from '../../parts/turn-words'
import BoardMenu from './BoardMenu.vue'
import { useArena } from '../use-arena'
import { useAttack } from '../use-hit'
import { useShot } from '../use-shot'

const props = defineProps<{
  seat: number
  board: Board
  isPicked: boolean
  showsPoints: boolean
}>()
defineEmits<{ pick: []; correct: []; cards: [] }>()
const { state, rulings, active, showsGear, cast, name } = useArena()
const attack = useAttack()
const shot = useShot()
const { player, character } = ofSeat(state.value.fighters, props.seat)
const title = name(props.seat)
const dlc = state.value.dlc
const id = useId()

// Each of these gives the same value until this board changes, so the others' hits do not redraw it.
const isActive = computed(
  () => active.value === props.seat && state.value.tracking === 'hits' && !state.value.table.isOver,
)
const photo = computed(() => faceOf(ofSeat(state.value.fighters, props.seat)))
const ammo = computed(() => gearOf(state.value, props.seat).ammo)
const points = computed(() =>
  props.showsPoints ? ofSeat(pointsOf(state.value, rulings.value, true), props.seat) : null,
)
const hasLeft = computed(() => isGone(state.value, props.seat))
/** What the weapon in hand would do to this board. */
const take = computed(() => shot.offered?.boards[props.seat]?.take ?? null)
const forecast = computed(() => describeTake(take.value))
const coming = computed(() => {
  if (take.value) return Array<number>(take.value.tokens).fill(active.value)
  return props.isPicked ? attack.coming(props.seat) : undefined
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
      <span class="top">
        <span class="name display">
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
        <AppTag v-if="take" :tone="take.effect ? 'bad' : 'accent'">{{ forecast }}</AppTag>
        <AppTag v-for="label in tokenLabels(board, cast)" :key="label" tone="warn">
          {{ label }}
        </AppTag>
        <CubeRow v-if="showsGear && !take" :cubes="cubesIn(ammo)" />
        <b v-if="points" class="small" :title="`If the game ended now: ${explainSum(points) || 0}`">
          {{ points.total }}&nbsp;pts
        </b>
      </span>
    </button>
    <span :id="id" hidden>
      {{
        [player, describeBoard(board, cast), ...tokenLabels(board, cast), forecast]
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
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.375rem;
  width: calc(100% - 2.375rem);
  height: var(--target);
  overflow: hidden;
}
.name {
  display: flex;
  align-items: center;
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

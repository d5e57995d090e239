<script setup lang="ts">
import { ref, watch } from 'vue'
import { isKilled } from '@shared/games/adrenaline/data/board'
import { boardOf } from '@shared/games/adrenaline/match/lookups'
import { usePreference } from '@renderer/kit/preference'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { SEAT_KEYS } from '../parts/looks'
import BoardCard from './board/BoardCard.vue'
import ScoringTable from './board/ScoringTable.vue'
import TrackBar from './board/TrackBar.vue'
import WeaponStrip from './board/WeaponStrip.vue'
import BoardDialog from './dialogs/BoardDialog.vue'
import FighterDialog from './dialogs/FighterDialog.vue'
import FinalPanel from './panel/FinalPanel.vue'
import FlipPanel from './panel/FlipPanel.vue'
import KillshotPanel from './panel/KillshotPanel.vue'
import ShotPanel from './panel/ShotPanel.vue'
import TokenPad from './panel/TokenPad.vue'
import TurnPanel from './panel/TurnPanel.vue'
import { provideArena } from './use-arena'
import { provideHit } from './use-hit'
import { provideReading } from './use-reading'
import { provideShot } from './use-shot'

const { state, phase, cast } = provideArena()
const hit = provideHit()
const reading = provideReading()
const shot = provideShot()
const showsPoints = usePreference('adrenaline-points', false)
const correctingBoard = ref<number | null>(null)
const correctingCards = ref<number | null>(null)
// The token pad is not told when its refused killshot is overruled, so it closes on the result.
watch(
  () => [state.value.table.turn, state.value.table.boards.filter(isKilled).length].join(),
  reading.close,
)

function pick(seat: number) {
  if (phase.value === 'flips') return
  if (reading.board) return reading.add(seat)
  if (state.value.tracking !== 'hits') return reading.open(seat)
  if (shot.aiming) return shot.tap(seat)
  if (phase.value === 'final' && hit.aim.dealer !== 'late') correctingBoard.value = seat
  else hit.toggle(seat)
}

function clearChoice() {
  hit.clear()
  shot.hold(null)
  reading.close()
}

const isPicked = (seat: number) =>
  shot.offers?.boards[seat]?.isPicked ?? hit.aim.targets.includes(seat)

useKeys([
  {
    keys: SEAT_KEYS.slice(0, cast.length),
    does: 'Pick a board, or add its player’s token',
    run: (key) => pick(SEAT_KEYS.indexOf(key)),
  },
  { keys: ['Escape'], does: 'Clear the choice', run: clearChoice },
])
</script>

<template>
  <div class="arena">
    <div class="table">
      <TrackBar v-model:points="showsPoints" />
      <ScoringTable
        v-if="state.tracking === 'killshots'"
        :shows-points="showsPoints"
        @pick="pick"
        @correct="correctingBoard = $event"
        @cards="correctingCards = $event"
      />
      <div v-else class="boards" :data-paired="cast.length > 4">
        <BoardCard
          v-for="(character, seat) in cast"
          :key="`${seat}${character}`"
          :seat="seat"
          :board="boardOf(state, seat)"
          :is-picked="isPicked(seat)"
          :shows-points="showsPoints"
          @pick="pick(seat)"
          @correct="correctingBoard = seat"
          @cards="correctingCards = seat"
        />
      </div>
      <WeaponStrip v-if="phase === 'hits'" />
    </div>
    <AppPanel class="side">
      <TokenPad
        v-if="reading.board && reading.offers"
        v-model="reading.board"
        :offers="reading.offers"
      />
      <FinalPanel v-else-if="phase === 'final'" />
      <FlipPanel v-else-if="phase === 'flips'" />
      <ShotPanel v-else-if="phase === 'hits' && shot.aiming" v-model="shot.aiming" />
      <TurnPanel v-else-if="phase === 'hits'" />
      <KillshotPanel v-else />
    </AppPanel>
    <BoardDialog
      v-if="correctingBoard !== null"
      :seat="correctingBoard"
      @close="correctingBoard = null"
    />
    <FighterDialog
      v-if="correctingCards !== null"
      :seat="correctingCards"
      @close="correctingCards = null"
    />
  </div>
</template>

<style scoped>
.arena {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21.5rem;
  gap: var(--space-3);
  height: 100%;
  min-height: 36rem;
  padding: var(--space-2) var(--space-3) var(--space-3);
}
.table {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}
.boards {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(0, 1fr);
  gap: var(--space-2);
  min-height: 0;
}
.boards[data-paired='true'] {
  grid-template-columns: 1fr 1fr;
}
.side {
  gap: var(--space-2);
  padding: var(--space-3);
  overflow: auto;
}
@media (width < 75rem) {
  .arena {
    grid-template-columns: minmax(0, 1fr) 19.5rem;
    gap: var(--space-2);
    padding-inline: var(--space-2);
  }
}
/* Zoomed in, the boards scroll beside the pad, so that an attack is still two taps. */
@media (width < 56rem) {
  .arena {
    gap: var(--space-1);
    min-height: 0;
    padding: var(--space-1);
  }
  .table {
    overflow: hidden auto;
  }
  .boards[data-paired] {
    flex: none;
    grid-auto-rows: auto;
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

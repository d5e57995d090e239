<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { isKilled } from '@shared/games/adrenaline/data/board'
import { boardOf } from '@shared/games/adrenaline/match/state'
import { usePreference } from '@renderer/kit/preference'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { SEAT_KEYS } from '../parts/looks'
import BoardCard from './board/BoardCard.vue'
import BoardDialog from './dialogs/BoardDialog.vue'
import FighterDialog from './dialogs/FighterDialog.vue'
import FinalPanel from './panel/FinalPanel.vue'
import FlipPanel from './panel/FlipPanel.vue'
import KillshotPanel from './panel/KillshotPanel.vue'
import ShotPanel from './panel/ShotPanel.vue'
import TokenPad from './panel/TokenPad.vue'
import TrackBar from './board/TrackBar.vue'
import TurnPanel from './panel/TurnPanel.vue'
import { provideArena } from './use-arena'
import { provideAttack } from './use-hit'
import { provideShot } from './use-shot'
import { provideTokenEntry } from './use-token-entry'
import WeaponStrip from './board/WeaponStrip.vue'

const { state, offers, cast } = provideArena()
const attack = provideAttack()
const entry = provideTokenEntry()
const shot = provideShot()
const showsPoints = usePreference('adrenaline-points', false)
const correcting = ref<number | null>(null)
const recasting = ref<number | null>(null)
const tracksHits = computed(() => state.value.tracking === 'hits')
const stage = computed(() => offers.value.stage)
// An overruled killshot is saved from outside the pad, which must then close too.
watch(
  () => [state.value.table.turn, state.value.table.boards.filter(isKilled).length].join(),
  () => entry.open(null),
)

function pick(seat: number) {
  if (seat >= cast.length || stage.value === 'flips') return
  if (entry.victim !== null) return entry.add(seat)
  if (!tracksHits.value) return entry.open(seat)
  if (shot.weapon) return shot.tap(seat)
  if (stage.value === 'final' && attack.aim.dealer !== 'late') correcting.value = seat
  else attack.toggle(seat)
}

function clearChoice() {
  attack.clear()
  shot.take(null)
  entry.open(null)
}

const isPicked = (seat: number) =>
  shot.offered?.boards[seat]?.isPicked ??
  (seat === entry.victim || attack.aim.targets.includes(seat))

const shownBoard = (seat: number) =>
  seat === entry.victim && entry.offered ? entry.offered.board : boardOf(state.value, seat)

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
      <div class="boards" :data-paired="cast.length > 4">
        <BoardCard
          v-for="(character, seat) in cast"
          :key="`${seat}${character}`"
          :seat="seat"
          :board="shownBoard(seat)"
          :is-picked="isPicked(seat)"
          :shows-points="showsPoints"
          @pick="pick(seat)"
          @correct="correcting = seat"
          @cards="recasting = seat"
        />
      </div>
      <WeaponStrip v-if="stage === 'hits'" />
    </div>
    <AppPanel class="side">
      <TokenPad
        v-if="entry.victim !== null && entry.offered"
        :victim="entry.victim"
        :offered="entry.offered"
      />
      <FinalPanel v-else-if="stage === 'final'" />
      <FlipPanel v-else-if="stage === 'flips'" />
      <ShotPanel v-else-if="stage === 'hits' && shot.weapon" :weapon="shot.weapon" />
      <TurnPanel v-else-if="stage === 'hits'" />
      <KillshotPanel v-else />
    </AppPanel>
    <BoardDialog v-if="correcting !== null" :seat="correcting" @close="correcting = null" />
    <FighterDialog v-if="recasting !== null" :seat="recasting" @close="recasting = null" />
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

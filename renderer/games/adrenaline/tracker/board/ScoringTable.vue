<script setup lang="ts">
import { plural } from '@shared/core/words'
import { boardOf, faceOf, isGone, ofSeat } from '@shared/games/adrenaline/match/lookups'
import { finalScoring } from '@shared/games/adrenaline/match/views'
import AppPanel from '@renderer/ui/AppPanel.vue'
import KeyCap from '@renderer/ui/controls/KeyCap.vue'
import ContestantStand from '../../parts/ContestantStand.vue'
import DamageBoard from '../../parts/DamageBoard.vue'
import KillFeed from '../../parts/KillFeed.vue'
import { SEAT_KEYS } from '../../parts/looks'
import { useArena } from '../use-arena'
import { useReading } from '../use-reading'
import BoardMenu from './BoardMenu.vue'

/** Scoring only has no boards to show, so it shows who is worth what, and the kills so far. */
const props = defineProps<{ showsPoints: boolean }>()
defineEmits<{ pick: [seat: number]; correct: [seat: number]; cards: [seat: number] }>()
const { state, rulings, cast, name } = useArena()
const reading = useReading()

function noteOn(seat: number): string {
  const { damage, flipped } = boardOf(state.value, seat)
  if (damage.length) return plural(damage.length, 'token')
  if (props.showsPoints) {
    return plural(ofSeat(finalScoring(state.value, rulings.value).places, seat).sum.total, 'point')
  }
  return isGone(state.value, seat) ? 'gone home' : flipped ? 'flipped' : ''
}
</script>

<template>
  <div class="stands game-ground">
    <div v-for="(fighter, seat) in state.fighters" :key="seat" class="seat">
      <button
        type="button"
        :aria-label="`${name(seat)}’s board`"
        :aria-describedby="`stand-${seat}`"
        :aria-pressed="reading.board?.victim === seat"
        @click="$emit('pick', seat)"
      >
        <ContestantStand
          :id="`stand-${seat}`"
          :character="fighter.character"
          :player="fighter.player"
          :photo="faceOf(fighter)"
          :board="boardOf(state, seat)"
        >
          {{ noteOn(seat) }}
        </ContestantStand>
      </button>
      <div class="one-line">
        <KeyCap class="soft">{{ SEAT_KEYS[seat] }}</KeyCap>
        <BoardMenu :seat="seat" @correct="$emit('correct', seat)" @cards="$emit('cards', seat)" />
      </div>
    </div>
  </div>
  <AppPanel v-if="reading.board && reading.offers" :title="`${name(reading.board.victim)}’s board`">
    <DamageBoard :board="reading.offers.board" :cast="cast" :has-tile="state.dlc" />
  </AppPanel>
  <AppPanel v-else title="The kills" tabindex="0">
    <KillFeed :kills="state.killed" :cast="cast" />
  </AppPanel>
</template>

<style scoped>
.stands {
  --figure: clamp(5rem, 24vh, 16rem);

  display: flex;
  flex: none;
  justify-content: center;
  gap: var(--space-1);
  padding: var(--space-2) var(--space-2) 0;
  border-radius: var(--radius-l);
}
.seat {
  flex: 0 1 14rem;
  min-width: 0;
}
button {
  display: block;
  width: 100%;
  padding-top: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface);
}
button:hover,
[aria-pressed='true'] {
  box-shadow: inset 0 0 0 3px var(--accent);
}
.one-line {
  justify-content: space-between;
  padding-left: var(--space-2);
}
.panel {
  flex: 1;
  min-height: 8rem;
  overflow: auto;
}
.damage-board {
  min-height: 0;
  max-height: 11rem;
}
</style>

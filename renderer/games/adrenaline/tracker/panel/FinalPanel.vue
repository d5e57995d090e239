<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { explainSum } from '@shared/core/source'
import { ordinal } from '@shared/core/words'
import { ofSeat } from '@shared/games/adrenaline/data/board'
import { unreadBoards } from '@shared/games/adrenaline/match/result'
import { finalPlaces, scoreBoard, scoreTrack } from '@shared/games/adrenaline/match/rules/scoring'
import { boardOf, faceOf, justKilled } from '@shared/games/adrenaline/match/state'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CharacterFace from '../../parts/CharacterFace.vue'
import AttackPad from './AttackPad.vue'
import ScoredBoard from './ScoredBoard.vue'
import { useArena } from '../use-arena'
import { useAttack } from '../use-hit'
import { useTokenEntry } from '../use-token-entry'

const { state, rulings, offers, name, play, finish } = useArena()
const attack = useAttack()
const places = computed(() =>
  finalPlaces(state.value, rulings.value)
    .map((one) => ({ ...one, fighter: ofSeat(state.value.fighters, one.seat) }))
    .sort((a, b) => a.place - b.place),
)
const canAmend = computed(() => offers.value.dealers.some(({ dealer }) => dealer === 'late'))
const isAmending = computed(() => attack.shown.dealer === 'late')
const entry = useTokenEntry()
/** A board that had damage at the frenzy, and whose tokens are not entered yet. */
const unread = computed(() => unreadBoards(state.value)[0])
const next = computed(() => {
  const seat = unread.value
  if (seat === undefined) return { does: 'Finish the match', run: finish }
  return { does: `Enter ${name(seat)}’s tokens`, run: () => entry.open(seat) }
})
const sayEmpty = (seat: number) =>
  play({ type: 'retype', seat, board: { ...boardOf(state.value, seat), flipped: true } })
useKeys(() => [{ keys: ['Enter'], ...next.value }])
</script>

<template>
  <h2>Final scoring</h2>
  <AppNotice v-if="state.tracking === 'killshots'">
    Tap each board that still has damage, and enter its tokens.
  </AppNotice>
  <div class="scores stack" role="group" aria-label="Final scores" tabindex="0">
    <ol aria-label="Places">
      <li v-for="{ seat, fighter, place, sum, isTieBroken } in places" :key="seat">
        <span class="display soft">{{ ordinal(place) }}</span>
        <div class="grow">
          <b class="who">
            <CharacterFace in-list :character="fighter.character" :photo="faceOf(fighter)" />
            <bdi class="two-lines">{{ fighter.player }}</bdi>
          </b>
          <p class="terms soft">
            {{ explainSum(sum) }}{{ isTieBroken ? '; the track broke the tie' : '' }}
          </p>
        </div>
        <b class="display">{{ sum.total }}</b>
      </li>
    </ol>
    <ScoredBoard
      v-for="kill in justKilled(state)"
      :key="`kill${kill.victim}`"
      :title="`Points for killing ${name(kill.victim)}`"
      :awards="scoreBoard(kill)"
    />
    <ScoredBoard
      v-for="(board, seat) in state.table.boards"
      :key="seat"
      :title="`Points for damage left on ${name(seat)}`"
      :awards="scoreBoard(board)"
    />
    <ScoredBoard title="Points for the killshot track" :awards="scoreTrack(state.table.track)" />
  </div>
  <AttackPad v-if="isAmending" />
  <AppButton v-else-if="canAmend" @click="attack.clear('late')">Add late damage</AppButton>
  <AppButton v-if="unread !== undefined" @click="sayEmpty(unread)">
    {{ name(unread) }} has no damage after all
  </AppButton>
  <AppButton
    variant="primary"
    large
    :icon="unread === undefined ? Trophy : undefined"
    shortcut="Enter"
    @click="next.run"
  >
    {{ next.does }}
  </AppButton>
</template>

<style scoped>
.scores {
  flex: 1 1 auto;
  min-height: 8rem;
  overflow: auto;
}
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-1) var(--space-1) 0;
  border-bottom: 1px solid var(--line);
}
li > .display {
  min-width: 2rem;
  font-size: var(--text-l);
}
li > b {
  text-align: end;
}
.who {
  --face: 2rem;

  display: flex;
  align-items: center;
  gap: var(--space-1);
  overflow-wrap: anywhere;
}
.terms {
  font-size: var(--text-xs);
}
</style>

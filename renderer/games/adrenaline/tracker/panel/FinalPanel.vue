<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { explainSum } from '@shared/core/source'
import { ordinal } from '@shared/core/words'
import { faceOf, ofSeat } from '@shared/games/adrenaline/match/lookups'
import { dealerOptions } from '@shared/games/adrenaline/match/offers/hit'
import { unreadOffer } from '@shared/games/adrenaline/match/offers/killshot'
import { finalScoring, lastTurnPayouts } from '@shared/games/adrenaline/match/views'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import CharacterFace from '../../parts/CharacterFace.vue'
import { useArena } from '../use-arena'
import { useHit } from '../use-hit'
import { useReading } from '../use-reading'
import AttackPad from './AttackPad.vue'
import ScoredBoard from './ScoredBoard.vue'

const { state, rulings, name, take, finish } = useArena()
const hit = useHit()
const reading = useReading()
const scoring = computed(() => finalScoring(state.value, rulings.value))
const places = computed(() =>
  scoring.value.places
    .map((one) => ({ ...one, fighter: ofSeat(state.value.fighters, one.seat) }))
    .sort((a, b) => a.place - b.place),
)
const unread = computed(() => unreadOffer(state.value))
const next = computed(() => {
  if (!unread.value) return { does: 'Finish the match', run: finish }
  const { seat } = unread.value
  return { does: `Enter ${name(seat)}’s tokens`, run: () => reading.open(seat) }
})
useKeys(() => [{ keys: ['Enter'], ...next.value }])
</script>

<template>
  <h2>Final scoring</h2>
  <AppNotice v-if="state.tracking === 'killshots'">
    Tap each player who still has damage, and enter the tokens. The places depend on them.
  </AppNotice>
  <div class="scores stack" role="group" aria-label="Final scores" tabindex="0">
    <ol v-if="!unread" aria-label="Places">
      <li v-for="{ seat, fighter, place, sum, isTieBroken } in places" :key="seat" class="one-line">
        <span class="display soft">{{ ordinal(place) }}</span>
        <div class="grow">
          <b class="who one-line">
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
      v-for="payout in [...lastTurnPayouts(state), ...scoring.payouts]"
      :key="payout.title"
      v-bind="payout"
    />
  </div>
  <AttackPad v-if="hit.shown.dealer === 'late'" />
  <AppButton v-else-if="dealerOptions(state).length" @click="hit.clear('late')">
    Add late damage
  </AppButton>
  <AppButton v-if="unread" @click="take(unread)">{{ unread.label }}</AppButton>
  <AppButton
    variant="primary"
    large
    :icon="unread ? undefined : Trophy"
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

  gap: var(--space-1);
  overflow-wrap: anywhere;
}
.terms {
  font-size: var(--text-xs);
}
</style>

<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed } from 'vue'
import { listed, plural } from '@shared/core/words'
import { isStandIn } from '@shared/games/adrenaline/data/cards'
import { multiKillPoints, scoreBoard } from '@shared/games/adrenaline/match/rules/scoring'
import { justKilled } from '@shared/games/adrenaline/match/state'
import { reloadableWeapons } from '@shared/games/adrenaline/match/words/reminders'
import { lacksFirstPowerup } from '@shared/games/adrenaline/match/offers/turn'
import { lastSeat } from '@shared/games/adrenaline/match/rules/turn-order'
import { changedCards } from '@shared/games/adrenaline/roster/cards'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useCards } from '../../builder/use-cards'
import CubeRow from '../../parts/CubeRow.vue'
import CardOffers from './CardOffers.vue'
import ScoredBoard from './ScoredBoard.vue'
import { useArena } from '../use-arena'

/** What ending the last turn did, and what can still be put right. */
const { state, rulings, active, showsGear, cast, isReplay, name, play } = useArena()
const kills = computed(() => justKilled(state.value))
const seat = computed(() => lastSeat(state.value))
const lateReloads = computed(() =>
  showsGear.value && seat.value !== null ? reloadableWeapons(state.value, seat.value) : [],
)
const { typed } = useCards()
// A card that the collection lacks may be another laptop's, so only its dialog offers the stand-in.
const offeredTo = computed(() => {
  const typedIn = changedCards(state.value, typed.value).filter(({ card }) => !isStandIn(card))
  return [...new Set(typedIn.map((change) => change.seat))]
})

const notes = computed(() => {
  const bonuses = cast.flatMap((_, killer) => {
    const points = multiKillPoints(kills.value, killer, rulings.value)
    return points ? `Double kill: ${plural(points, 'more point')} for ${name(killer)}.` : []
  })
  const revenge = kills.value
    .filter(({ overkill }) => overkill)
    .map(({ killer, victim }) => `Overkill: ${name(victim)} gives ${name(killer)} a revenge mark.`)
  const victims = listed(kills.value.map(({ victim }) => name(victim)))
  return [
    ...revenge,
    ...bonuses,
    ...(victims ? [`Respawn ${victims}: draw a powerup, then discard one.`] : []),
  ]
})
</script>

<template>
  <div class="last-turn stack" role="group" aria-label="The last turn" tabindex="0">
    <slot />
    <div v-if="notes.length" class="small">
      <p v-for="note in notes" :key="note">{{ note }}</p>
    </div>
    <ScoredBoard
      v-for="kill in kills"
      :key="kill.victim"
      :title="`Points for killing ${name(kill.victim)}`"
      :awards="scoreBoard(kill)"
    />
    <template v-if="seat !== null">
      <AppButton
        v-for="weapon in lateReloads"
        :key="weapon.id"
        :icon="RefreshCw"
        @click="play({ type: 'reload', seat, weapon: weapon.id, powerupsFirst: false })"
      >
        Late reload: {{ weapon.name }}
        <CubeRow :cubes="weapon.reload" />
      </AppButton>
    </template>
    <template v-if="!isReplay">
      <p v-if="showsGear && lacksFirstPowerup(state)" class="soft small">
        If {{ name(active) }} kept a powerup on spawning, enter it with “0 powerups”.
      </p>
      <CardOffers v-for="one in offeredTo" :key="one" :seat="one" />
    </template>
  </div>
</template>

<style scoped>
.last-turn {
  flex: 1 1 auto;
  gap: var(--space-2);
  min-height: 0;
  padding-top: var(--space-2);
  overflow: auto;
  border-top: 1px solid var(--line);
}
@media (height < 36rem) {
  .last-turn {
    flex-shrink: 0;
  }
}
</style>

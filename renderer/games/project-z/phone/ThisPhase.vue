<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { teamOffers } from '@shared/games/project-z/match/offers/team'
import { rolledInitiativeOffer, turnOffers } from '@shared/games/project-z/match/offers/turn'
import { promptsNow } from '@shared/games/project-z/match/words/prompts'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { zoneColour } from '../parts/zones'
import InitiativeStep from '../steps/InitiativeStep.vue'
import ReloadStep from '../steps/ReloadStep.vue'
import { useSide } from './use-side'

/** What to do in this phase, the way on to the next, and the score. */
const { fight, rulings, own, ownTeams, rivals, take } = useSide()
const offers = computed(() => turnOffers(fight.value))
const rollOffs = computed(() =>
  offers.value.rollOffs.filter(({ profile }) => own.value.includes(profile.fighter.side)),
)
const regains = computed(() =>
  own.value
    .map((side) => teamOffers(fight.value, side, rulings.value).regain)
    .filter(({ command }) => command.insteadOfCards),
)
const roll = () => take(rolledInitiativeOffer(fight.value, rulings.value, Math.random))
</script>

<template>
  <AppPanel aria-label="What to do">
    <ol class="small">
      <li v-for="{ text, isWave } in promptsNow(fight, rulings)" :key="text" :data-wave="isWave">
        {{ text }}
      </li>
    </ol>
    <InitiativeStep
      v-if="offers.initiative.length > 1"
      :offers="offers.initiative"
      @take="take"
      @roll="roll"
    />
    <template v-else-if="isAllowed(offers.next)">
      <ReloadStep :offers="rollOffs" @take="take" />
      <AppButton v-for="offer in regains" :key="offer.command.side" @click="take(offer)">
        {{ offer.label }}
      </AppButton>
      <div class="thumbs">
        <AppButton
          v-if="isAllowed(offers.upkeep) && offers.next.leadsTo !== 'upkeep'"
          :label="offers.upkeep.label"
          @click="take(offers.upkeep)"
        >
          Upkeep
        </AppButton>
        <AppButton
          variant="primary"
          :icon="ArrowRight"
          :label="`Next: ${offers.next.label}`"
          @click="take(offers.next)"
        >
          {{ offers.next.label }}
        </AppButton>
      </div>
    </template>
    <ul class="small" aria-label="Scores">
      <li
        v-for="{ side, name, zone, score } in [...ownTeams, ...rivals]"
        :key="side"
        class="one-line"
        :style="zoneColour(zone)"
      >
        <bdi class="grow truncate">{{ name }}</bdi>
        <b>{{ score }} VP</b>
      </li>
    </ul>
  </AppPanel>
</template>

<style scoped>
[data-wave='true'] {
  color: var(--accent);
  font-weight: 700;
}
bdi {
  color: var(--side);
  font-weight: 600;
  text-align: left;
}
</style>

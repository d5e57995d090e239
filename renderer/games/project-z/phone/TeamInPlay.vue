<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { teamOffers } from '@shared/games/project-z/match/offers/team'
import type { TeamInPlay } from '@shared/games/project-z/phone/teams'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import { zoneColour } from '../parts/zones'
import MiniatureActions from './MiniatureActions.vue'
import MiniatureFold from './MiniatureFold.vue'
import SurvivalText from './SurvivalText.vue'
import { useSide } from './use-side'

const props = defineProps<{ team: TeamInPlay }>()
const { fight, rulings, take } = useSide()
const offers = computed(() => teamOffers(fight.value, props.team.side, rulings.value))
const opened = ref<number | null>(null)
</script>

<template>
  <AppPanel :title="team.name" edge="var(--side)" :style="zoneColour(team.zone)">
    <template #actions>
      <p class="display grit">{{ team.grit }} Grit</p>
    </template>
    <div class="thumbs spends" role="group" aria-label="Grit">
      <AppButton
        v-for="offer in offers.spends.filter(isAllowed)"
        :key="offer.label"
        @click="take(offer)"
      >
        {{ offer.short }}
      </AppButton>
      <AppButton
        v-if="!offers.regain.command.insteadOfCards"
        :icon="Plus"
        :label="offers.regain.label"
        @click="take(offers.regain)"
      />
    </div>
    <details v-if="offers.trades.length">
      <summary>All Hope Lost!</summary>
      <div class="thumbs">
        <AppButton
          v-for="offer in offers.trades"
          :key="offer.label"
          :label="offer.label"
          @click="take(offer)"
        >
          Trade {{ offer.command.cards }} for Grit
        </AppButton>
      </div>
    </details>
    <ul aria-label="Your miniatures">
      <MiniatureFold
        v-for="(miniature, index) in team.miniatures"
        :key="index"
        :team-id="team.teamId"
        :miniature="miniature"
        :health="miniature.health"
        :model-value="opened === index"
        @update:model-value="opened = $event ? index : null"
      >
        <MiniatureActions :miniature="miniature" @done="opened = null" />
      </MiniatureFold>
    </ul>
  </AppPanel>
  <AppPanel v-if="offers.survival.length" title="Your Survival cards">
    <div v-for="offer in offers.survival" :key="offer.command.slot" class="row">
      <SurvivalText class="grow" :card="{ ...offer.held.card, bearer: offer.held.bearer }" />
      <AppButton v-if="offer.held.state === 'held'" :label="offer.label" @click="take(offer)">
        Play
      </AppButton>
      <AppTag v-else>{{ offer.held.state }}</AppTag>
    </div>
  </AppPanel>
</template>

<style scoped>
.grit {
  font-size: var(--text-l);
}
.spends {
  --thumb: 4.25rem;
  gap: var(--space-1);
}
</style>

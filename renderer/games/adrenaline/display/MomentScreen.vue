<script setup lang="ts">
import { computed } from 'vue'
import type { EndMoment, ResultMoment } from '@shared/campaign/reports/moments'
import type { PublicView } from '@shared/games/adrenaline/match/views'
import type { ArenaMoment } from '@shared/games/adrenaline/match/words/moments'
import { victoryOf } from '@shared/games/adrenaline/match/words/story'
import CharacterBadge from '../parts/CharacterBadge.vue'
import ArenaBroadcast from '../story/ArenaBroadcast.vue'
import BroadcastTag from '../story/BroadcastTag.vue'
import { placedInLeague, placedInMatch, winnersOf } from '../story/placed'
import ArenaFlash from './ArenaFlash.vue'

const props = defineProps<{ moment: ArenaMoment | ResultMoment<PublicView> | EndMoment }>()
const placed = computed(() => {
  const { moment } = props
  if (moment.type === 'result') return placedInMatch(moment.sides)
  return moment.type === 'end' ? placedInLeague(moment.table) : []
})
</script>

<template>
  <div v-if="moment.type === 'result'" class="result">
    <ArenaBroadcast :placed="placed" v-bind="victoryOf(placed)" label="Result">
      <BroadcastTag tag="Final" :text="`${moment.campaignTitle} · ${moment.title}`" />
    </ArenaBroadcast>
    <p v-if="moment.view || moment.news" class="ticker one-line display">
      <template v-if="moment.view">
        <b class="headline">Killshots</b>
        <CharacterBadge
          v-for="({ seat }, index) in moment.view.track"
          :key="index"
          :character="moment.view.fighters[seat]?.character"
        />
      </template>
      <span class="news grow">{{ moment.news }}</span>
    </p>
  </div>
  <ArenaBroadcast
    v-else-if="moment.type === 'end'"
    :placed="placed"
    :verb="placed.length ? (winnersOf(placed).length > 1 ? 'share it' : 'wins it') : 'The end'"
    margin=""
    label="Standings"
  >
    <BroadcastTag :tag="moment.top.title" :text="moment.campaignTitle" />
  </ArenaBroadcast>
  <ArenaFlash v-else :moment="moment" />
</template>

<style scoped>
.result {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}
.ticker {
  gap: 0.4rem;
  height: 3rem;
  padding-right: var(--space-5);
  border-top: 0.15rem solid var(--cyan);
  background: var(--surface);
  font-size: 1.4rem;
}
.headline {
  --headline-ink: var(--ground);
  --headline-shadow: none;

  align-content: center;
  align-self: stretch;
  padding: 0 1.7rem 0 1.3rem;
  background: var(--cyan);
  clip-path: polygon(0 0, 100% 0, calc(100% - 0.65rem) 100%, 0 100%);
}
.news {
  color: var(--cyan);
  text-align: end;
}
</style>

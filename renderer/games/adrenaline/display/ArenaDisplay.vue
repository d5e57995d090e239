<script setup lang="ts">
import { computed } from 'vue'
import { ordinal } from '@shared/core/words'
import { CHARACTERS } from '@shared/games/adrenaline/data/characters'
import type { PublicView } from '@shared/games/adrenaline/match/views'
import { describeActions } from '@shared/games/adrenaline/match/words/prompts'
import FittedName from '@renderer/ui/FittedName.vue'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import CharacterFace from '../parts/CharacterFace.vue'
import CubeRow from '../parts/CubeRow.vue'
import DamageBoard from '../parts/DamageBoard.vue'
import { tokenLabels } from '../parts/describe-board'
import KillshotTrack from '../parts/KillshotTrack.vue'
import { LOOKS } from '../parts/looks'
import ScoringDisplay from './ScoringDisplay.vue'

const props = defineProps<{ view: PublicView }>()
const cast = computed(() => props.view.fighters.map(({ character }) => character))
const name = (seat: number) => CHARACTERS[cast.value[seat] ?? 'echo'].name

const headline = computed(() => {
  const { turn, fighters, progress, isFrenzy } = props.view
  return turn
    ? `${isFrenzy ? 'Frenzy: ' : ''}${name(turn.seat)} · ${fighters[turn.seat]?.player}`
    : progress
})
const now = computed(() => props.view.turn && describeActions(props.view.turn.actions))
const scored = computed(() => props.view.justScored.join('. '))
</script>

<template>
  <ScoringDisplay v-if="view.isScoringOnly" :view="view" />
  <div v-else class="arena-display">
    <div class="top one-line">
      <AppPhoto
        class="playing"
        :photo="view.turn ? view.fighters[view.turn.seat]?.photo : undefined"
      />
      <div class="grow">
        <h2 class="truncate">{{ headline }}</h2>
        <p v-if="now" class="truncate">{{ now }}</p>
      </div>
      <KillshotTrack :track="view.track" :skulls="view.skulls" :cast="cast" />
    </div>
    <div class="boards" :style="{ '--rows': Math.ceil(cast.length / 2) }">
      <div
        v-for="(board, seat) in view.boards"
        :key="seat"
        class="board"
        :data-active="seat === view.turn?.seat"
        :style="{ '--own': LOOKS[cast[seat] ?? 'echo'].colour }"
      >
        <p class="who display one-line">
          <CharacterFace :character="cast[seat] ?? 'echo'" :photo="view.fighters[seat]?.photo" />
          {{ name(seat) }}
          <span class="soft truncate grow">
            <bdi>{{ view.fighters[seat]?.player }}</bdi>
          </span>
          <span v-if="view.gone.includes(seat)" class="soft">gone home</span>
          <span class="warning">{{ tokenLabels(board, cast).join(', ') }}</span>
          <span v-if="view.places?.[seat]" class="place">
            {{ ordinal(view.places[seat].place) }} · {{ view.places[seat].points }}
          </span>
        </p>
        <DamageBoard class="picture" :board="board" :cast="cast" :has-tile="view.dlc" />
        <p v-if="view.gear?.[seat] && !view.places" class="gear">
          <CubeRow :cubes="view.gear[seat].cubes" />
          <span
            v-for="(weapon, index) in view.gear[seat].weapons.filter(({ loaded }) => loaded)"
            :key="index"
            class="truncate"
          >
            {{ weapon.name }}
          </span>
        </p>
      </div>
    </div>
    <FittedName class="scored" :text="scored" :wrapped="0.55" />
  </div>
</template>

<style scoped>
.arena-display {
  display: grid;
  grid-template: auto minmax(0, 1fr) 1.25rem / minmax(0, 1fr);
  gap: var(--space-2);
  height: 100%;
}
.top > svg {
  max-width: 42%;
}
:deep(.playing) {
  width: 3.75rem;
  height: 3.75rem;
}
h2 {
  color: var(--accent);
  font-size: 2.25rem;
  line-height: 1.15;
}
.boards {
  display: grid;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  gap: 0.375rem;
}
.board {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
  padding: var(--space-1) var(--space-2) 0;
  border: 0.15rem solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.board[data-active='true'] {
  border-color: var(--own);
  box-shadow: 0 0 0 0.15rem var(--own);
}
.who {
  --face: 1.25em;

  font-size: var(--text-l);
  white-space: nowrap;
}
.gear {
  display: grid;
  grid-area: 1 / 2 / 3;
  align-content: center;
  width: 8.25rem;
  padding-left: var(--space-2);
  font-size: var(--text-xs);
  font-weight: 600;
  line-height: 1.3;
}
.gear > .cubes {
  zoom: 0.68;
}
.place {
  color: var(--accent);
}
.picture {
  grid-area: 2 / 1;
  height: 100%;
  min-height: 0;
}
</style>

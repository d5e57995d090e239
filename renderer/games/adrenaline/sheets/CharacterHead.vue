<script setup lang="ts">
import type { Player } from '@shared/core/game'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import { CAREER_HEADINGS, careerTotals, type Outing } from '@shared/games/adrenaline/roster/outings'
import SheetHead from '@renderer/kit/paper/SheetHead.vue'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import AdrenalineEmblem from '../parts/AdrenalineEmblem.vue'
import CharacterFigure from '../parts/CharacterFigure.vue'

/**
 * The portrait is the figure's photo if there is one, and the player's then stands by their name.
 */
const props = defineProps<{
  player?: Player
  character?: CharacterId
  figure?: string
  matchTitle?: string
  outings: Outing[]
}>()
const totals = props.outings.length ? careerTotals(props.outings) : []
</script>

<template>
  <SheetHead
    :title="character ? CHARACTERS[character].name : ''"
    :eyebrow="matchTitle ? `Adrenaline · ${matchTitle}` : 'Adrenaline'"
  >
    <template #portrait>
      <AppPhoto :photo="figure ?? player?.photo">
        <CharacterFigure v-if="character" :character="character" />
        <AdrenalineEmblem v-else class="emblem" />
      </AppPhoto>
    </template>
    <p v-if="!character" class="write-in display">Character:</p>
    <p v-if="player" class="player display two-lines">
      <bdi>{{ player.name }}</bdi>
    </p>
    <p v-else class="write-in display">Player:</p>
    <template #aside><AppPhoto v-if="figure" class="face" :photo="player?.photo" /></template>
    <template #figures>
      <dl aria-label="Career">
        <div v-for="(heading, index) in CAREER_HEADINGS" :key="heading">
          <dt class="eyebrow">{{ heading }}</dt>
          <dd class="display">{{ totals[index] }}</dd>
        </div>
      </dl>
    </template>
  </SheetHead>
</template>

<style scoped>
.figure {
  --figure: 32mm;
}
.emblem {
  width: 25mm;
  color: var(--line);
}
:deep(.face) {
  width: 21mm;
  height: 21mm;
  border-radius: 50%;
}
.player,
.write-in {
  font-size: 16pt;
}
.write-in {
  padding-top: 2.5mm;
}
dl {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  border: 0.75pt solid;
  border-radius: 2mm;
  text-align: center;
}
dl > div + div {
  border-left: 0.5pt solid var(--line);
}
dt {
  padding-top: 0.8mm;
}
dd {
  height: 8mm;
  font-size: 19pt;
}
</style>

<script setup lang="ts">
import type { Player } from '@shared/core/game'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import { CAREER_HEADINGS, careerTotals, type Outing } from '@shared/games/adrenaline/roster/outings'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import AdrenalineEmblem from '../parts/AdrenalineEmblem.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'

/** The portrait is the figure where it has a photo, and the player's face then goes by the name. */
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
  <header>
    <div class="portrait">
      <AppPhoto :photo="figure ?? player?.photo">
        <CharacterBadge v-if="character" :character="character" />
        <AdrenalineEmblem v-else class="emblem" />
      </AppPhoto>
    </div>
    <div class="names">
      <div class="grow">
        <p class="eyebrow truncate">Adrenaline{{ matchTitle ? ` · ${matchTitle}` : '' }}</p>
        <h1 v-if="character">{{ CHARACTERS[character].name }}</h1>
        <p v-else class="write-in display">Character:</p>
        <p v-if="player" class="player display two-lines">
          <bdi>{{ player.name }}</bdi>
        </p>
        <p v-else class="write-in display">Player:</p>
      </div>
      <AppPhoto v-if="figure" class="face" :photo="player?.photo" />
    </div>
    <dl aria-label="Career">
      <div v-for="(heading, index) in CAREER_HEADINGS" :key="heading">
        <dt class="eyebrow">{{ heading }}</dt>
        <dd class="display">{{ totals[index] }}</dd>
      </div>
    </dl>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template: 1fr auto / 42mm minmax(0, 1fr);
  gap: 1.5mm 5mm;
}
.portrait {
  display: grid;
  grid-row: span 2;
  place-items: center;
  height: 42mm;
  overflow: hidden;
  border: 1.5pt solid;
  border-radius: 3mm;
  font-size: 25mm;
}
.portrait :deep(.photo) {
  width: 100%;
  height: 100%;
  border-radius: 0;
}
.emblem {
  width: 1em;
  color: var(--line);
}
.names {
  display: flex;
  gap: 3mm;
}
.names :deep(.face) {
  width: 21mm;
  height: 21mm;
  border-radius: 50%;
}
h1 {
  margin: 0;
  padding: 0;
  border: 0;
  font-size: 32pt;
  line-height: 1;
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

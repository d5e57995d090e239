<script setup lang="ts">
import type { PrintJob } from '@shared/campaign/reports/print-job'
import { listed, plural } from '@shared/core/words'
import { gameOf } from '@shared/games/list'
import FittedName from '../ui/FittedName.vue'
import AppPortrait from '../ui/portrait/AppPortrait.vue'
import { dateOnly } from '../ui/times'
import MatchChapter from './MatchChapter.vue'
import StandingsChapter from './StandingsChapter.vue'
import type { PaperStory } from './story'

const MAX_FACES = 24
const props = defineProps<{ job: PrintJob; story: PaperStory }>()
const game = gameOf(props.job.campaign)
const { season } = props.story
const { finished, top, isEnded } = season
const { title, players } = season.campaign
/** The faces stand in rows of equal length. */
const faces = Math.min(players.length, MAX_FACES)
const columns = Math.ceil(faces / Math.ceil(faces / (faces > 12 ? 8 : 6)))
const dates = new Set(
  [finished[0], finished.at(-1)].flatMap((match) => (match ? dateOnly(match.startedAt) : [])),
)
</script>

<template>
  <section class="sheet cover">
    <p class="game display">{{ game.name }}</p>
    <component :is="story.coverArt" :season="season" />
    <h1 class="headline"><FittedName :text="title" :wrapped="0.75" /></h1>
    <p class="display">
      {{
        [plural(finished.length, game.words.match, game.words.matches), [...dates].join(' – ')]
          .filter(Boolean)
          .join(' · ')
      }}
    </p>
    <p v-if="isEnded && top.names.length && !game.isCooperative" class="top display">
      <FittedName :text="`${top.title}: ${listed(top.names)}`" />
    </p>
    <div class="faces" :data-many="players.length > 12" :style="{ '--columns': columns }">
      <figure v-for="{ id, name, photo } in players.slice(0, MAX_FACES)" :key="id">
        <AppPortrait :id="id" :photo="photo" />
        <figcaption class="display"><FittedName :text="name" /></figcaption>
      </figure>
    </div>
    <p v-if="players.length > MAX_FACES">and {{ players.length - MAX_FACES }} more</p>
  </section>
  <component :is="story.poster" v-if="finished.length" :season="season" />
  <component :is="story.cast" :season="season" />
  <section class="sheet chapters">
    <MatchChapter v-for="{ id } in finished" :key="id" :story="story" :match-id="id" />
    <StandingsChapter :job="{ ...job, blank: false, matchId: null }" is-appendix />
  </section>
</template>

<style scoped>
/* Chapters run on, as most of them fill under half a page. */
.chapters > article + article {
  margin-top: 7mm;
}
.cover {
  align-content: center;
  min-height: var(--page-height);
  text-align: center;
}
.cover h1 {
  margin: 8mm 0 4mm;
  border: 0;
  font-size: 56pt;
}
.cover > .display {
  font-size: 18pt;
}
.game {
  margin-bottom: 10mm;
  letter-spacing: 0.3em;
  text-transform: uppercase;
}
.cover > .top {
  margin-top: 4mm;
  font-size: 26pt;
}
.faces {
  --face: 26mm;

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 3mm;
  max-width: calc(var(--columns) * (var(--face) + 3mm));
  margin: 12mm auto 0;
}
figure {
  width: var(--face);
  font-size: 13pt;
}
[data-many='true'] {
  --face: 19mm;
}
[data-many='true'] figure {
  font-size: 10pt;
}
figure :deep(.photo) {
  width: 100%;
  margin-bottom: 1mm;
  border: 1pt solid;
}
</style>

<script setup lang="ts">
import { playersOf, finishedMatches } from '@shared/campaign/campaign'
import type { PrintJob } from '@shared/campaign/reports/print-job'
import { viewSeenBy } from '@shared/campaign/reports/seen'
import { THE_TABLE } from '@shared/core/privacy'
import { listed, plural } from '@shared/core/words'
import { gameOf } from '@shared/games/list'
import { screensOf } from '../games/screens'
import RuledSheet from '../ui/paper/RuledSheet.vue'
import AppPhoto from '../ui/photo/AppPhoto.vue'
import { dateOnly } from '../ui/times'
import ReportChapter from './ReportChapter.vue'
import StandingsChapter from './StandingsChapter.vue'
import TableBlock from './TableBlock.vue'

const props = defineProps<{ job: PrintJob }>()
const { campaign } = props.job
const game = gameOf(campaign)
const matches = finishedMatches(campaign)
const careers = game.careers(viewSeenBy(THE_TABLE, campaign)).filter(({ rows }) => rows.length)
const pictured = playersOf(campaign).filter(({ photo }) => photo && props.job.photos[photo])
const unpictured = playersOf(campaign).filter(({ id }) => !pictured.some((one) => one.id === id))
const dates = new Set(
  [matches[0], matches.at(-1)].flatMap((match) => (match ? dateOnly(match.startedAt) : [])),
)
</script>

<template>
  <section class="sheet cover">
    <component :is="screensOf(game.id).emblem" class="emblem" aria-hidden="true" />
    <h1>{{ campaign.title }}</h1>
    <p class="display">
      {{ game.name }} · {{ plural(matches.length, game.words.match, game.words.matches) }}
    </p>
    <p>{{ [...dates].join(' – ') }}</p>
    <div v-if="pictured.length" class="faces" :data-many="pictured.length > 12">
      <figure v-for="{ id, name, photo } in pictured" :key="id">
        <AppPhoto :photo="photo" />
        <figcaption>{{ name }}</figcaption>
      </figure>
    </div>
    <p v-if="unpictured.length">
      {{ pictured.length ? 'With' : '' }} {{ listed(unpictured.map(({ name }) => name)) }}
    </p>
  </section>
  <RuledSheet class="chapters">
    <StandingsChapter :job="{ ...job, blank: false, matchId: null }" />
    <article v-if="careers.length">
      <h1>Careers</h1>
      <TableBlock v-for="(table, index) in careers" :key="index" :table="table" />
    </article>
    <ReportChapter v-for="{ id } in matches" :key="id" :job="{ ...job, matchId: id }" />
  </RuledSheet>
</template>

<style scoped>
/* Chapters run on, as a result that was typed in fills only a fifth of a page. */
.chapters > article + article {
  margin-top: 12mm;
}
.cover {
  align-content: center;
  min-height: var(--page-height);
  text-align: center;
}
.emblem {
  width: 32mm;
  height: 32mm;
}
.cover h1 {
  margin: 8mm 15mm;
  padding-bottom: 6mm;
  font-size: 40pt;
}
.cover p {
  margin-top: 3mm;
}
.cover .display {
  font-size: 18pt;
}
.faces {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 3mm;
  margin-top: 8mm;
}
figure {
  width: 26mm;
  margin: 0;
  overflow-wrap: anywhere;
  break-inside: avoid;
}
[data-many='true'] figure {
  width: 19mm;
  font-size: 7pt;
  line-height: 1.15;
}
figure :deep(.photo) {
  width: 100%;
}
</style>

<script setup lang="ts">
import type { Digest } from '@shared/campaign/reports/digest'
import AppPhoto from '../ui/photo/AppPhoto.vue'
import AppPortrait from '../ui/portrait/AppPortrait.vue'
import { dateOnly } from '../ui/times'
import ResultLine from './ResultLine.vue'
import TableRows from './TableRows.vue'

// This is saved as it is drawn and read with no script, so nothing in it may measure itself.
const props = defineProps<{ digest: Digest }>()
const isATable = props.digest.rows.some(({ points }) => points !== null)
</script>

<template>
  <main class="game-ground">
    <header class="game-banner">
      <h1 class="headline" dir="auto">{{ digest.title }}</h1>
    </header>
    <div class="game-edge" />
    <section>
      <p class="eyebrow">{{ digest.gameName }} · {{ dateOnly(Date.now()) }}</p>
      <h2 dir="auto">{{ digest.heading }}</h2>
      <p v-for="({ players, state }, index) in digest.tables" :key="index" class="card">
        <bdi class="display">{{ players }}</bdi>
        <span class="soft small">{{ state }}</span>
      </p>
    </section>
    <section v-if="digest.rows.length">
      <h2>{{ isATable ? 'The table' : digest.rosterWord }}</h2>
      <TableRows class="rows" :rows="digest.rows" />
    </section>
    <section v-if="digest.teams.length">
      <h2>{{ digest.rosterWord }}</h2>
      <details v-for="team in digest.teams" :key="team.id" class="card">
        <summary>
          <bdi class="display">{{ team.name }}</bdi>
          <span class="soft small">
            {{ [team.player, team.status].filter(Boolean).join(' · ') }}
          </span>
        </summary>
        <ul class="faces">
          <li v-for="{ id, name, photo, isLost } in team.characters" :key="id" :data-lost="isLost">
            <AppPortrait :id="id" :photo="photo" />
            <bdi>{{ name }}</bdi>
            <b v-if="isLost">Dead</b>
          </li>
        </ul>
      </details>
    </section>
    <section v-if="digest.story.length">
      <h2>The story so far</h2>
      <article v-for="episode in digest.story" :key="episode.id" class="card">
        <p class="eyebrow">
          {{ [episode.round, dateOnly(episode.startedAt)].filter(Boolean).join(' · ') }}
        </p>
        <h3 class="headline" dir="auto">{{ episode.title }}</h3>
        <ResultLine v-if="isATable" class="result" :sides="episode.sides" />
        <p v-else class="display" dir="auto">{{ episode.headline ?? 'Still on the road' }}</p>
        <AppPhoto class="table-photo" :photo="episode.photo" alt="The table" />
        <p v-if="episode.notes" class="as-typed notes" dir="auto">{{ episode.notes }}</p>
        <div v-for="({ title, text }, index) in episode.chapters" :key="index">
          <h4 class="display" dir="auto">{{ title }}</h4>
          <p class="as-typed" dir="auto">{{ text }}</p>
        </div>
        <details v-if="episode.fallen.length" class="small">
          <summary>{{ episode.fallen.length }} fell</summary>
          <ul>
            <li v-for="({ who, by }, index) in episode.fallen" :key="index">
              <bdi>{{ who }}</bdi>
              <bdi v-if="by" class="soft">{{ ` · ${by}` }}</bdi>
            </li>
          </ul>
        </details>
      </article>
    </section>
    <footer class="soft small">Made with Safehouse, an unofficial aid.</footer>
  </main>
</template>

<style scoped>
main {
  max-width: 40rem;
  margin: auto;
  overflow-wrap: anywhere;
}
header {
  align-content: center;
  min-height: 6rem;
  padding: 0.75rem 1rem;
  background-position: left bottom;
}
h1 {
  font-size: 2rem;
}
section,
article {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}
section,
footer {
  padding: 1rem 1rem 0.5rem;
}
h2 {
  color: var(--accent);
  font-size: 1.6rem;
}
h3 {
  font-size: 1.5rem;
  text-shadow: none;
}
h4 {
  margin: 0.4rem 0 0;
}
.card {
  padding: 0.6rem 0.75rem;
  border-radius: 0.4rem;
  background: var(--surface);
}
.card .display,
.rows {
  font-size: 1.25rem;
}
.card > .soft,
summary > .soft {
  display: block;
}
summary {
  cursor: pointer;
}
.faces {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(4.25rem, 1fr));
  gap: 0.6rem 0.4rem;
  margin-top: 0.6rem;
  font-size: 0.75rem;
  line-height: 1.2;
  text-align: center;
}
.faces :deep(.photo),
:deep(.table-photo) {
  display: block;
  width: 100%;
  height: auto;
  margin-bottom: 0.2rem;
  border-radius: 0.25rem;
}
.faces b {
  display: block;
  color: var(--bad);
}
[data-lost='true'] :deep(.photo) {
  filter: grayscale(1);
  opacity: 0.6;
}
.notes {
  padding-left: 0.6rem;
  border-left: 2px solid var(--accent);
}
</style>

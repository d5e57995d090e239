<script setup lang="ts">
import { nextTick, onMounted, ref, useTemplateRef } from 'vue'
import type { Digest } from '@shared/campaign/reports/digest'
import FittedName from '../ui/FittedName.vue'
import { dateOnly } from '../ui/times'
import ResultLine from './ResultLine.vue'
import TableRows from './TableRows.vue'

const MAX_ROWS = 12
const MAX_PARTY = 8
const ONE_COLUMN = 4
const SMALLEST_ART = 56
const props = defineProps<{ digest: Digest }>()
const { title, gameName, heading, previously, lastNight } = props.digest
const rows = props.digest.rows.slice(0, previously.length ? MAX_PARTY : MAX_ROWS)
const [latest] = lastNight
const round = lastNight.every((one) => one.round === latest?.round) && latest?.round

/** The picture has one size, so the earliest results or sentences go until the rest fit. */
const news = useTemplateRef('news')
const hasRoomForArt = ref(true)
const shown = ref(previously.length || lastNight.length)
onMounted(async () => {
  while (shown.value > 1 && news.value && news.value.scrollHeight > news.value.clientHeight) {
    shown.value--
    await nextTick()
  }
  hasRoomForArt.value = (news.value?.lastElementChild?.clientHeight ?? 0) >= SMALLEST_ART
})
</script>

<template>
  <main class="game-ground">
    <header class="game-banner">
      <h1 class="headline"><FittedName :text="title" :wrapped="0.55" /></h1>
    </header>
    <section ref="news" class="news">
      <template v-if="previously.length">
        <h2>Previously…</h2>
        <p class="prose" dir="auto">{{ previously.slice(-shown).join(' ') }}</p>
      </template>
      <template v-else-if="latest">
        <h2>{{ [round, dateOnly(latest.startedAt)].filter(Boolean).join(' · ') }}</h2>
        <div
          v-for="{ id, title: name, sides } in lastNight.slice(0, shown)"
          :key="id"
          class="result"
        >
          <ResultLine :sides="sides" />
          <bdi class="soft truncate">{{ name }}</bdi>
        </div>
        <p v-if="shown < lastNight.length" class="soft more">
          and {{ lastNight.length - shown }} more
        </p>
      </template>
      <div v-if="hasRoomForArt" class="game-tile" />
    </section>
    <TableRows
      class="rows"
      :rows="rows"
      is-brief
      :data-pairs="rows.length > ONE_COLUMN"
      :style="{ '--lines': Math.ceil(rows.length / 2) }"
    />
    <footer>
      <span class="display truncate">{{ heading }}</span>
      <span class="soft">{{ gameName }}</span>
    </footer>
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
  width: 108mm;
  height: 135mm;
  overflow: hidden;
}
header {
  flex: none;
  align-content: center;
  height: 4.5rem;
  padding: 0 1rem;
  background-position: left bottom;
  background-size: auto 150%;
}
h1 {
  font-size: 2.1rem;
}
.news {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.25rem;
  min-height: 0;
  margin: 0.5rem 1rem;
  overflow: hidden;
}
.news > * {
  flex: none;
}
h2 {
  color: var(--accent);
  font-size: 1.3rem;
}
.prose {
  font-size: 0.875rem;
  line-height: 1.35;
}
.result {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.75rem;
  padding-bottom: 0.2rem;
  border-bottom: 1px solid var(--line);
  font-size: 1.15rem;
}
.result > bdi {
  flex: none;
  max-width: 32%;
}
.result > bdi,
.more,
footer > .soft {
  font-size: 0.7rem;
}
.news > .game-tile {
  flex: 1;
  min-height: 0;
  border-radius: 0.3rem;
  background-position: center 70%;
  aspect-ratio: auto;
}
.rows {
  --face: 1.55em;

  margin: 0 1rem;
  font-size: 1.1rem;
}
.rows[data-pairs='true'] {
  grid-auto-flow: column;
  grid-template: repeat(var(--lines), auto) / 1fr 1fr;
}
footer {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 1rem;
  padding: 0.4rem 1rem 0.6rem;
}
footer > .soft {
  flex: none;
}
</style>

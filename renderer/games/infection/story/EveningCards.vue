<script setup lang="ts">
import { capitalised, plural } from '@shared/core/words'
import { inWords } from '@shared/games/infection/match/words/phrases'
import type { Evening } from '@shared/games/infection/match/words/recap'

/** The slot stands beside each evening's title. */
defineProps<{ evenings: Evening[] }>()
const tallyOf = ({ fights, kills }: Evening) =>
  [fights && plural(fights, 'Fight'), kills && plural(kills, 'kill')].filter(Boolean).join(' · ')
</script>

<template>
  <ol class="evenings" aria-label="Evenings">
    <li v-for="evening in evenings" :key="evening.number" class="keep-together">
      <div class="top one-line">
        <h2 class="grow" dir="auto">{{ evening.number }}. {{ evening.title }}</h2>
        <slot :evening="evening" />
      </div>
      <p class="as-typed" dir="auto">
        {{ evening.lines.join(evening.isRewritten ? '\n' : ' ') || 'A quiet evening.' }}
      </p>
      <div class="foot row">
        <span class="display">{{ tallyOf(evening) }}</span>
        <span v-if="evening.deaths" class="lost marker-pen">
          {{ capitalised(inWords(evening.deaths)) }} of us lost
        </span>
        <span v-else-if="evening.isOver" class="marker-pen">Nobody lost</span>
      </div>
    </li>
  </ol>
</template>

<style scoped>
.evenings {
  display: flex;
  flex-wrap: wrap;
  overflow: hidden;
  border-top: 0.19em solid;
}
li {
  display: flex;
  flex: 1 1 var(--evening-width, max(13.5em, 24%));
  flex-direction: column;
  min-width: 0;
  margin: -1px 0 0 -1px;
  padding: 0.6em 1em 0.6em 1.25em;
  border: solid #9a9078;
  border-width: 1px 0 0 1px;
}
h2 {
  margin: 0;
  font-size: 1.6em;
  font-weight: 800;
}
p {
  max-width: 60em;
  margin-block: 0.35em 0.5em;
  font-size: 0.9em;
  line-height: 1.35;
}
.foot {
  justify-content: space-between;
  gap: 0 0.6em;
  margin-top: auto;
}
.display {
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
.lost {
  color: var(--blood);
}
</style>

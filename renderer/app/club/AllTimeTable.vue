<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import type { Person } from '@shared/campaign/club/people'
import type { AllTimeRow } from '@shared/campaign/club/records'
import type { Game } from '@shared/core/game'
import { plural } from '@shared/core/words'
import AppTag from '../../ui/controls/AppTag.vue'
import PersonFace from './PersonFace.vue'

const props = defineProps<{ game: Game; rows: AllTimeRow[]; chosen: Person }>()
defineEmits<{ choose: [person: Person] }>()

/** A column of zeros is left out. So is Lost in a game with many players, as on the Overview. */
const columns = computed(() => {
  const { words, seats, isCooperative } = props.game
  const column = (name: string, valueIn: (row: AllTimeRow) => number) => ({ name, valueIn })
  return [
    column('Played', (row) => row.played),
    column(words.verdicts.win, (row) => row.verdicts.win),
    column(words.verdicts.draw, (row) => row.verdicts.draw),
    ...(seats.paired || isCooperative
      ? [column(words.verdicts.loss, (row) => row.verdicts.loss)]
      : []),
    column(words.score, (row) => row.score),
  ].filter(({ valueIn }) => props.rows.some(valueIn))
})
const order = computed(() => {
  const { verdicts, score } = props.game.words
  return `Ranked by ${verdicts.win}, then ${verdicts.draw}, then ${score}.`
})
</script>

<template>
  <section class="all-time panel" :data-game="game.id">
    <div class="game-banner">
      <h2 class="headline">{{ game.name }}, all time</h2>
    </div>
    <div class="body stack">
      <slot />
      <table class="data-table" :aria-label="`${game.name}, all time`">
        <thead>
          <tr>
            <th scope="col" data-number="true">Place</th>
            <th scope="col">Player</th>
            <th v-for="{ name } in columns" :key="name" scope="col" data-number="true">
              {{ name }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="row in rows"
            :key="row.person.key"
            class="nav-item"
            :aria-current="row.person === chosen"
          >
            <td class="place display" data-number="true">{{ row.place }}</td>
            <td>
              <button type="button" class="one-line" @click="$emit('choose', row.person)">
                <PersonFace :person="row.person" />
                <bdi class="breakable">{{ row.person.name }}</bdi>
                {{ ' ' }}
                <AppTag v-if="row.titles" tone="warn">
                  <Trophy :size="12" aria-hidden="true" />
                  {{ plural(row.titles, 'title') }}
                </AppTag>
              </button>
            </td>
            <td v-for="{ name, valueIn } in columns" :key="name" data-number="true">
              {{ valueIn(row) }}
            </td>
          </tr>
        </tbody>
      </table>
      <p class="soft small">{{ order }} Press a name for that person’s record.</p>
    </div>
  </section>
</template>

<style scoped>
.all-time {
  padding: 0;
  overflow: hidden;
}
/* The title keeps to the plain half of the picture. */
.all-time > .game-banner {
  padding: var(--space-4);
  background-position: left bottom;
}
h2 {
  font-size: 2rem;
}
.body {
  padding: var(--space-3) var(--space-4) var(--space-4);
}
td {
  padding-block: 0;
  vertical-align: middle;
}
th[data-number='true'] {
  padding-inline: var(--space-3);
}
.place {
  color: var(--accent);
  font-size: var(--text-l);
}
td > button {
  width: 100%;
  min-height: var(--target);
  font-weight: 600;
  text-align: start;
}
</style>

<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import type { Club } from '@shared/campaign/club/club'
import type { Person } from '@shared/campaign/club/people'
import { headToHead, type AllTimeRow } from '@shared/campaign/club/records'
import type { Game } from '@shared/core/game'
import { listed, ordinal, plural } from '@shared/core/words'
import { screensOf } from '../../games/screens'
import FittedName from '../../ui/FittedName.vue'
import HeadToHead from './HeadToHead.vue'
import PersonFace from './PersonFace.vue'

const NAMED_TITLES = 3

const props = defineProps<{
  club: Club
  tables: { game: Game; rows: AllTimeRow[] }[]
  person: Person
}>()
defineEmits<{ choose: [person: Person] }>()

const records = computed(() =>
  props.tables.flatMap(({ game, rows }) => {
    const row = rows.find(({ person }) => person === props.person)
    if (!row) return []
    const { verdicts, match, matches } = game.words
    const wins = `${verdicts.win} ${game.isCooperative ? 'in ' : ''}${row.verdicts.win}`
    const text = `${wins} of ${plural(row.played, match, matches)}`
    return { game, text, place: `${ordinal(row.place)} of ${rows.length}` }
  }),
)
const titles = computed(() => {
  const won = props.club.seasons.filter(({ champions }) => champions.includes(props.person))
  const named = won.slice(0, NAMED_TITLES).map(({ title }) => title)
  return listed(won.length > NAMED_TITLES ? [...named, `${won.length - NAMED_TITLES} more`] : named)
})
const rivalries = computed(() => headToHead(props.club, props.person.key))
</script>

<template>
  <section class="record panel stack" :aria-label="`Record of ${person.name}`">
    <div class="who one-line">
      <PersonFace :person="person" />
      <div class="grow">
        <h2><FittedName :text="person.name" /></h2>
        <p v-if="titles" class="titles one-line small breakable">
          <Trophy :size="16" aria-hidden="true" />
          Champion of {{ titles }}
        </p>
      </div>
    </div>
    <ul aria-label="Games" class="games">
      <li
        v-for="{ game, text, place } in records"
        :key="game.id"
        class="one-line"
        :data-game="game.id"
      >
        <component :is="screensOf(game.id).emblem" class="emblem" aria-hidden="true" />
        <p class="grow small">
          <b>{{ game.name }}</b>
          {{ ' ' }}
          <span class="soft">· {{ text }}</span>
        </p>
        <span class="place display">{{ place }}</span>
      </li>
    </ul>
    <HeadToHead v-if="rivalries.length" :rivalries="rivalries" @choose="$emit('choose', $event)" />
  </section>
</template>

<style scoped>
/* It stays in sight while a name far down the table is pressed. */
.record {
  position: sticky;
  top: var(--space-4);
}
.who {
  --face: 4rem;

  gap: var(--space-3);
}
h2 {
  font-size: var(--text-xl);
}
.titles > svg {
  color: var(--gold);
}
.games {
  display: grid;
  gap: var(--space-2);
}
.emblem {
  flex: none;
  width: 1.5rem;
  height: 1.5rem;
}
.emblem,
.place {
  color: var(--accent);
}
.place {
  font-size: 1.1875rem;
}
</style>

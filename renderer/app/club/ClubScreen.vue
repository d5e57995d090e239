<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, ref } from 'vue'
import { clubOf } from '@shared/campaign/club/club'
import { allTimeTable } from '@shared/campaign/club/records'
import { plural } from '@shared/core/words'
import { GAMES } from '@shared/games/list'
import { useClubEntries } from '../../client/use-club-entries'
import AppPage from '../../ui/AppPage.vue'
import EmptyState from '../../ui/EmptyState.vue'
import ChoiceGroup from '../../ui/fields/ChoiceGroup.vue'
import AllTimeTable from './AllTimeTable.vue'
import ChampionList from './ChampionList.vue'
import PersonRecord from './PersonRecord.vue'
import UnreadNotice from './UnreadNotice.vue'

const { files, progress, refresh } = useClubEntries()
useEventListener('focus', refresh)

const club = computed(() => clubOf(files.value?.flatMap(({ entry }) => entry ?? []) ?? []))
const tables = computed(() =>
  GAMES.map((game) => ({ game, rows: allTimeTable(club.value, game.id) })).filter(
    ({ rows }) => rows.length,
  ),
)
const people = computed(() => [
  ...new Set(tables.value.flatMap(({ rows }) => rows.map(({ person }) => person))),
])

/** It opens on the game that was played last, and on whoever leads that. */
const gameId = ref<string>()
const table = computed(() => {
  const wanted = gameId.value ?? club.value.matches[0]?.game
  return tables.value.find(({ game }) => game.id === wanted) ?? tables.value[0]
})
const chosenKey = ref<string>()
const person = computed(
  () => people.value.find(({ key }) => key === chosenKey.value) ?? table.value?.rows[0]?.person,
)

const about = computed(() => {
  const { matches, campaigns } = club.value
  if (!matches.length) return undefined
  const who = plural(people.value.length, 'person has', 'people have')
  return `${who} played ${plural(matches.length, 'game')} in ${plural(campaigns, 'campaign')}.`
})
</script>

<template>
  <AppPage title="The club" :about="about">
    <template #actions>
      <label v-if="progress !== null" class="row soft small" role="status">
        Reading your campaigns…
        <progress :value="progress" />
      </label>
    </template>
    <UnreadNotice v-if="files && progress === null" :files="files" />
    <template v-if="table && person">
      <ChampionList v-if="club.seasons.length" :seasons="club.seasons" />
      <div class="records">
        <AllTimeTable v-bind="table" :chosen="person" @choose="chosenKey = $event.key">
          <ChoiceGroup
            v-if="tables.length > 1"
            label="Game"
            hide-label
            :options="tables.map(({ game }) => ({ value: game.id, label: game.name }))"
            :model-value="table.game.id"
            @update:model-value="gameId = $event"
          />
        </AllTimeTable>
        <PersonRecord
          :club="club"
          :tables="tables"
          :person="person"
          @choose="chosenKey = $event.key"
        />
      </div>
    </template>
    <EmptyState
      v-else-if="files && progress === null"
      :icon="Trophy"
      title="No games yet"
      text="Finish a game in any of your campaigns, and the club’s records begin. Demos do not count."
    />
  </AppPage>
</template>

<style scoped>
.records {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: var(--space-4);
}
@media (width < 56rem) {
  .records {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>

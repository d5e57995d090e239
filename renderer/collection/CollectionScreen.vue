<script setup lang="ts">
import { FolderOpen, History } from '@lucide/vue'
import { computed, ref } from 'vue'
import { GAMES } from '@shared/games/list'
import BackupsDialog from '../campaign/BackupsDialog.vue'
import { adoptOpened } from '../client/adopt'
import { request } from '../client/bridge'
import { useCampaignStore, useCollectionStore } from '../client/stores'
import { usePreference } from '../kit/preference'
import AppNotice from '../ui/AppNotice.vue'
import AppPage from '../ui/AppPage.vue'
import AppButton from '../ui/controls/AppButton.vue'
import AppMenu from '../ui/controls/AppMenu.vue'
import TextField from '../ui/fields/TextField.vue'
import { matchesQuery } from '../ui/matches-query'
import KindList from './KindList.vue'
import KindShelf from './KindShelf.vue'

const store = useCollectionStore()
const kinds = GAMES.flatMap((game) => game.collection.map((kind) => ({ game, kind })))
const openGame = useCampaignStore().state?.game
const chosen = usePreference(
  `collection-kind-${openGame}`,
  kinds.find(({ game }) => game.id === openGame)?.kind.id ?? '',
)
const query = ref('')
const showsBackups = ref(false)

/** A search looks through every kind. */
const shown = computed(() => {
  const current = kinds.find(({ kind }) => kind.id === chosen.value) ?? kinds[0]
  if (!query.value.trim()) return current ? [current] : []
  const matches = matchesQuery(query.value)
  return kinds.filter(({ kind }) =>
    [...Object.values(store.state?.items[kind.id] ?? {}), ...kind.builtIn].some((item) =>
      matches(`${kind.title(item)} ${kind.summary(item)}`),
    ),
  )
})

const fileMenu = [
  {
    label: 'Show its file',
    icon: FolderOpen,
    run: () => request('reveal', { which: 'collection' }),
  },
  { label: 'Backups…', icon: History, run: () => (showsBackups.value = true) },
]
</script>

<template>
  <AppPage title="Collection" about="Enter it once, and it is there in every campaign.">
    <template #actions>
      <TextField
        v-model="query"
        class="query"
        label="Search the collection"
        hide-label
        placeholder="Search everything"
      />
      <AppMenu label="The collection’s file" :items="fileMenu" />
    </template>
    <AppNotice v-if="!store.state" tone="bad">
      The collection file could not be opened, so nothing can be added to it. Campaigns are not
      affected.
      <template #actions>
        <AppButton @click="adoptOpened('collection', request('reopen', { which: 'collection' }))">
          Try again
        </AppButton>
        <AppButton @click="showsBackups = true">Restore a backup…</AppButton>
      </template>
    </AppNotice>
    <div class="collection">
      <KindList
        :current="query.trim() ? null : shown[0]?.kind.id"
        @choose="((chosen = $event), (query = ''))"
      />
      <div class="shelves stack">
        <KindShelf
          v-for="{ game, kind } in shown"
          :key="kind.id"
          :data-game="game.id"
          :game="game"
          :kind="kind"
          :query="query.trim()"
        />
        <p v-if="!shown.length" class="soft" role="status">
          Nothing in the collection has those words.
        </p>
      </div>
    </div>
    <BackupsDialog v-if="showsBackups" which="collection" @close="showsBackups = false" />
  </AppPage>
</template>

<style scoped>
.query {
  width: 20rem;
}
.collection {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-4);
}
.shelves {
  flex: 100 1 28rem;
}
</style>

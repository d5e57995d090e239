<script setup lang="ts">
import { Tent } from '@lucide/vue'
import { computed, ref } from 'vue'
import { findGame } from '@shared/games/list'
import EmptyState from '../../ui/EmptyState.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import TextField from '../../ui/fields/TextField.vue'
import { matchesQuery } from '../../ui/matches-query'
import CampaignRow from './CampaignRow.vue'
import type { ListedCampaign } from './use-campaign-list'

/** A shorter list is taken in at a glance, and needs no search. */
const LONG_LIST = 7

const props = defineProps<{ files: ListedCampaign[] }>()
defineEmits<{ changed: [] }>()
const showsArchived = ref(false)
const query = ref('')

const campaigns = computed(() => props.files.filter((one) => !one.demoOf))
const archived = computed(() => campaigns.value.filter((one) => one.summary?.archived).length)
const isSearching = computed(() => !!query.value.trim())

const wordsOf = ({ name, summary }: ListedCampaign) =>
  [name, summary?.title, findGame(summary?.game)?.name, ...(summary?.players ?? [])].join(' ')

/** A search looks in the archive too. */
const shown = computed(() => {
  const matches = matchesQuery(query.value)
  return campaigns.value.filter((one) =>
    isSearching.value ? matches(wordsOf(one)) : showsArchived.value || !one.summary?.archived,
  )
})
const demos = computed(() => (isSearching.value ? [] : props.files.filter((one) => one.demoOf)))
</script>

<template>
  <section v-if="campaigns.length" class="stack">
    <div class="row">
      <h2 class="grow">Your campaigns</h2>
      <CheckField
        v-if="archived && !isSearching"
        v-model="showsArchived"
        toggle
        :label="`Show archived (${archived})`"
      />
      <TextField
        v-if="campaigns.length >= LONG_LIST || query"
        v-model="query"
        class="query"
        label="Search your campaigns"
        hide-label
        placeholder="Search by name, game or player"
      />
    </div>
    <ul aria-label="Your campaigns" class="campaigns">
      <CampaignRow
        v-for="one in shown"
        :key="one.path"
        :campaign="one"
        @changed="$emit('changed')"
      />
    </ul>
    <p v-if="isSearching && !shown.length" class="soft" role="status">
      No campaign has those words.
    </p>
  </section>
  <section v-if="demos.length" class="stack">
    <h2>Demos</h2>
    <ul aria-label="Demos" class="campaigns">
      <CampaignRow
        v-for="one in demos"
        :key="one.path"
        :campaign="one"
        @changed="$emit('changed')"
      />
    </ul>
  </section>
  <EmptyState
    v-if="!files.length"
    :icon="Tent"
    title="No campaigns yet"
    text="Start one above, or try a demo: it opens in the middle of a fight."
  />
</template>

<style scoped>
.campaigns {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(27rem, 100%), 1fr));
  gap: var(--space-3) var(--space-4);
}
.query {
  width: 18rem;
}
</style>

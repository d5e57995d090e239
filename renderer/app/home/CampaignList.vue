<script setup lang="ts">
import { computed, ref } from 'vue'
import { findGame } from '@shared/games/list'
import CheckField from '../../ui/fields/CheckField.vue'
import TextField from '../../ui/fields/TextField.vue'
import { matchesQuery } from '../../ui/matches-query'
import CampaignRow from './CampaignRow.vue'
import DivergedCopies from './DivergedCopies.vue'
import type { ListedCampaign } from './use-campaign-list'

/** A shorter list is taken in at a glance, and needs no search. */
const LONG_LIST = 7
const LARGE_CARDS = 3

const props = defineProps<{ files: ListedCampaign[] }>()
defineEmits<{ changed: [] }>()
const showsArchived = ref(false)
const query = ref('')

const campaigns = computed(() => props.files.filter((one) => !one.demoOf))
const archived = computed(() => campaigns.value.filter((one) => one.summary?.archived).length)
const isSearching = computed(() => !!query.value.trim())
const isLong = computed(() => campaigns.value.length >= LONG_LIST || !!query.value)

const wordsOf = ({ name, summary }: ListedCampaign) =>
  [name, summary?.title, findGame(summary?.game)?.name, ...(summary?.players ?? [])].join(' ')

/** A search looks in the archive too. */
const shown = computed(() => {
  const matches = matchesQuery(query.value)
  return campaigns.value.filter((one) =>
    isSearching.value ? matches(wordsOf(one)) : showsArchived.value || !one.summary?.archived,
  )
})
</script>

<template>
  <section v-if="campaigns.length" class="stack">
    <h2 class="unseen">Your campaigns</h2>
    <div v-if="archived || isLong" class="row">
      <CheckField
        v-if="archived && !isSearching"
        v-model="showsArchived"
        toggle
        :label="`Show archived (${archived})`"
      />
      <TextField
        v-if="isLong"
        v-model="query"
        class="query"
        label="Search your campaigns"
        hide-label
        placeholder="Search by name, game or player"
      />
    </div>
    <DivergedCopies :campaigns="campaigns" />
    <ul aria-label="Your campaigns" class="home-cards">
      <CampaignRow
        v-for="(one, index) in shown"
        :key="one.path"
        :campaign="one"
        :is-large="index < LARGE_CARDS"
        @changed="$emit('changed')"
      />
    </ul>
    <p v-if="isSearching && !shown.length" class="soft" role="status">
      No campaign has those words.
    </p>
  </section>
</template>

<style scoped>
.query {
  width: 18rem;
}
</style>

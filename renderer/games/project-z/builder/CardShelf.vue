<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { CARD_KIND } from '@shared/games/project-z/collection'
import { isSample, type Card } from '@shared/games/project-z/data/card'
import { FACTIONS, type Faction } from '@shared/games/project-z/data/factions'
import { useCollection } from '@renderer/kit/use-collection'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SourceMark from '@renderer/ui/controls/SourceMark.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import { matchesQuery } from '@renderer/ui/matches-query'

const SHOWN = 60
const props = defineProps<{ faction: Faction; totals: string }>()
const emit = defineEmits<{ add: [card: Card]; write: []; close: [] }>()
const { all, own } = useCollection(CARD_KIND)
const search = ref('')

/** The faction's cards, with samples only until the user has their own. A search looks through all. */
const found = computed(() => {
  if (!search.value.trim()) {
    const fits = ({ faction }: Card) => faction === props.faction
    return (own.value.some(fits) ? own : all).value.filter(fits)
  }
  const matches = matchesQuery(search.value)
  return all.value.filter((card) => matches(`${card.title} ${CARD_KIND.summary(card)}`))
})
const lineOf = (card: Card) =>
  [
    ...(card.faction === props.faction ? [] : [FACTIONS[card.faction].short]),
    plural(card.miniatures, 'miniature'),
    `${card.grit} Grit`,
    ...card.traits,
  ].join(' · ')
</script>

<template>
  <AppDialog title="Add a card" @close="emit('close')">
    <TextField
      v-model="search"
      label="Search all factions"
      hide-label
      placeholder="Search all factions"
    />
    <ul class="shelf" aria-label="Cards to add">
      <li v-for="card in found.slice(0, SHOWN)" :key="card.id">
        <button type="button" :title="CARD_KIND.summary(card)" @click="emit('add', card)">
          <span class="grow">
            <span class="unseen">Add</span>
            <b>
              <bdi>{{ card.title }}</bdi>
            </b>
            {{ ' ' }}
            <SourceMark v-if="isSample(card)" source="sample" />
            <span class="soft">{{ lineOf(card) }}</span>
          </span>
          <Plus :size="18" aria-hidden="true" />
        </button>
      </li>
    </ul>
    <p v-if="!found.length" class="soft small">No card matches. Make it with New card.</p>
    <p v-if="found.length > SHOWN" class="soft small">
      Search to reach {{ found.length - SHOWN }} more.
    </p>
    <p class="soft small">A whole spreadsheet of cards can be imported in the Collection.</p>
    <template #actions>
      <p class="grow small" role="status">{{ totals }}</p>
      <AppButton @click="emit('write')">New card</AppButton>
      <AppButton variant="primary" @click="emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.shelf li button {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-2);
  border-top: 1px solid var(--line);
  outline-offset: -3px;
  font-size: var(--text-s);
  text-align: start;
}
.shelf li button:hover {
  background: var(--accent-wash);
}
.shelf li .soft {
  display: block;
  font-size: var(--text-xs);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/core/total'
import type { Survivor } from '@shared/games/infection/match/state'
import type { Infection } from '@shared/games/infection/types'
import type { SheetProps } from '@renderer/kit/sheet-props'
import FullPage from './FullPage.vue'
import GroupCard from './GroupCard.vue'
import NotesPart from './NotesPart.vue'
import { linesOf, paginate } from './pages'
import { printedParty, rulingsOf } from './printed-party'
import SheetTitle from './SheetTitle.vue'
import { carriedLines } from './tick-lines'

const props = defineProps<SheetProps<Infection>>()
type Place = Survivor | undefined

/** What a Letter page has left for the cards, in millimetres. */
const ROOM = 198
const BLANK_CARDS = 6

function heightOf(one: Place): number {
  const carried = carriedLines(one)
    .map(({ text }) => `[ ] ${text}`)
    .join('  ')
  const weapons = total((one?.weapons ?? []).map(({ card }) => linesOf(card.name, 26)))
  return 30 + 3.8 * (weapons + Number(!!one?.concept) + linesOf(carried, 44))
}

/** Two to a row. Where a page has room to spare, its portraits grow and each card gains a line. */
const pages = computed(() => {
  const party = props.blank ? [] : printedParty(props)
  const places: Place[] = party.length ? party : Array<Place>(BLANK_CARDS).fill(undefined)
  const rows = places.flatMap((_, index) => (index % 2 ? [] : [places.slice(index, index + 2)]))
  const rowHeight = (row: Place[]) => Math.max(...row.map(heightOf))
  return paginate(rows, rowHeight, ROOM).map((page) => {
    const slack = (ROOM - total(page.map(rowHeight))) / page.length
    return { cards: page.flat(), isRoomy: slack >= 14, hasNotes: slack * page.length >= 16 }
  })
})
</script>

<template>
  <FullPage
    v-for="({ cards, isRoomy, hasNotes }, page) in pages"
    :key="page"
    :reminders="['health']"
  >
    <SheetTitle title="The group">Health boxes and kill ratings are house rules.</SheetTitle>
    <div class="cards" :data-roomy="isRoomy" :class="{ grow: !hasNotes }">
      <GroupCard
        v-for="(one, index) in cards"
        :key="index"
        :survivor="one"
        :rulings="rulingsOf(props)"
        :spare="one ? Number(isRoomy) : 3"
      />
      <GroupCard v-if="cards.length % 2" :rulings="rulingsOf(props)" :spare="1" />
    </div>
    <NotesPart v-if="hasNotes" />
  </FullPage>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2.5mm;
  --portrait: 12mm;
}
[data-roomy='true'] {
  --portrait: 19mm;
}
</style>

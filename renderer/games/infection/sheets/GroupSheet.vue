<script setup lang="ts">
import { h } from 'vue'
import type { Infection } from '@shared/games/infection/types'
import { PAGE_MM, useMeasured } from '@renderer/kit/paper/fit'
import { measuredPages } from '@renderer/kit/paper/paginate'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import GroupPage from './GroupPage.vue'
import { printedParty, rulingsOf } from './printed-party'

const BLANK_CARDS = 6

const props = defineProps<SheetProps<Infection>>()
const rulings = rulingsOf(props)
const party = props.blank ? [] : printedParty(props)
const cards = party.length ? party : Array<undefined>(BLANK_CARDS).fill(undefined)
const pairs = cards.flatMap((_, index) => (index % 2 ? [] : [cards.slice(index, index + 2)]))
const pages = useMeasured((measure) =>
  measuredPages(pairs, (rows) => h(GroupPage, { rows, rulings }), measure).map((rows) => {
    const fits = (extras: object) => measure(h(GroupPage, { rows, rulings, ...extras })) <= PAGE_MM
    const isRoomy = fits({ isRoomy: true })
    return { rows, isRoomy, hasNotes: fits({ isRoomy, hasNotes: true }) }
  }),
)
</script>

<template>
  <GroupPage v-for="(page, index) in pages" :key="index" v-bind="page" :rulings="rulings" />
</template>

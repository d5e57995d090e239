<script setup lang="ts">
import { computed } from 'vue'
import type { Infection } from '@shared/games/infection/types'
import type { SheetProps } from '@renderer/kit/paper/sheet-props'
import { printedCareer } from './career-rows'
import CharacterPage from './CharacterPage.vue'
import { printedParty, rulingsOf } from './printed-party'

const props = defineProps<SheetProps<Infection>>()
const party = computed(() => (props.blank ? [] : printedParty(props)))
</script>

<template>
  <CharacterPage
    v-for="one in party"
    :key="one.id"
    :survivor="one"
    :career="printedCareer(campaign, one.id)"
    :rulings="rulingsOf(props)"
  />
  <CharacterPage v-if="!party.length" :rulings="rulingsOf(props)" />
</template>

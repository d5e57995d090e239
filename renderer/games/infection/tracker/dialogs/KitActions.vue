<script setup lang="ts">
import { computed } from 'vue'
import { kitOffers, remainsOffers } from '@shared/games/infection/match/offers/kit'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useJourney } from '../use-journey'
import FindMenu from './FindMenu.vue'

const props = defineProps<{ who: string }>()
const { state, rulings, play, take, itemOf } = useJourney()
const kit = computed(() => kitOffers(state.value, props.who, rulings.value))
const remains = computed(() => remainsOffers(state.value, props.who))
</script>

<template>
  <div class="row">
    <template v-if="kit">
      <FindMenu :who="who" :find="(found) => play({ type: 'find', who, found })" />
      <AppMenu v-if="kit.gifts.length" :items="kit.gifts.map(itemOf)">Hands over…</AppMenu>
      <AppMenu v-if="kit.losses.length" :items="kit.losses.map(itemOf)">Uses up or loses…</AppMenu>
      <AppButton v-for="offer in kit.others" :key="offer.label" @click="take(offer)">
        {{ offer.label }}
      </AppButton>
    </template>
    <AppMenu v-if="remains.length" :items="remains.map(itemOf)">Take their kit…</AppMenu>
  </div>
</template>

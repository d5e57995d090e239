<script setup lang="ts">
import { computed } from 'vue'
import { kitOffers, remainsOffers } from '@shared/games/infection/match/offers/kit'
import type { Survivor } from '@shared/games/infection/match/state'
import { findId, findName, itemsOf } from '@shared/games/infection/roster/items'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import FindMenu from './FindMenu.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ survivor: Survivor }>()
const { state, play, name } = useJourney()
const who = props.survivor.id
const kit = computed(() => kitOffers(state.value, who))

const gifts = computed(() =>
  (kit.value?.gifts ?? []).map(({ item, to }) => ({
    label: `${findName(item)} to ${name(to)}`,
    run: () => play({ type: 'hand-over', who, to, itemId: findId(item) }),
  })),
)
const losses = computed(() =>
  itemsOf(props.survivor).map((item) => ({
    label: findName(item),
    run: () => play({ type: 'drop', who, itemId: findId(item) }),
  })),
)
const remains = computed(() =>
  remainsOffers(state.value, who).map(({ item, who: taker }) => ({
    label: `${name(taker)} takes ${findName(item)}`,
    run: () => play({ type: 'take-kit', who: taker, from: who, itemId: findId(item) }),
  })),
)
</script>

<template>
  <div class="row">
    <template v-if="kit">
      <FindMenu :who="who" :find="(found) => play({ type: 'find', who, found })" />
      <AppMenu v-if="gifts.length" :items="gifts">Hands over…</AppMenu>
      <AppMenu v-if="losses.length" :items="losses">Uses up or loses…</AppMenu>
      <AppButton v-if="kit.hasPainkillers" @click="play({ type: 'painkillers', who })">
        Take Painkillers
      </AppButton>
      <AppButton v-if="kit.mayReunite" @click="play({ type: 'reunite', who })">Reunite</AppButton>
      <AppButton v-if="kit.mayEnterFight" @click="play({ type: 'enter-fight', who })">
        Comes into the Fight
      </AppButton>
    </template>
    <AppMenu v-if="remains.length" :items="remains">Take their kit…</AppMenu>
  </div>
</template>

<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { plural } from '@shared/core/words'
import { gearOf, powerupCount } from '@shared/games/adrenaline/match/lookups'
import { stockOffers } from '@shared/games/adrenaline/match/offers/gear'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useArena } from '../use-arena'

/** The colours in a hand are private, so only this menu shows them. */
const props = defineProps<{ seat: number }>()
const { state, menuItem } = useArena()

function items() {
  const colours = stockOffers(state.value, props.seat, 'powerup')
  return [
    ...colours.map(({ gain }) => menuItem(gain, Plus)),
    ...colours.filter(({ held }) => held).map(({ spend }) => menuItem(spend, Minus)),
  ]
}
</script>

<template>
  <AppMenu :items="items">{{ plural(powerupCount(gearOf(state, seat)), 'powerup') }}</AppMenu>
</template>

<script setup lang="ts">
import { DoorOpen, IdCard, Minus, Pencil, Play, Plus } from '@lucide/vue'
import { isAllowed } from '@shared/core/offer'
import { boardOffers } from '@shared/games/adrenaline/match/offers/corrections'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import type { MenuItem } from '@renderer/ui/controls/menu-item'
import { useArena } from '../use-arena'

const props = defineProps<{ seat: number }>()
const emit = defineEmits<{ correct: []; cards: [] }>()
const { state, name, menuItem } = useArena()
const label = `More for ${name(props.seat)}`

function items(): MenuItem[] {
  const { tokens, takeTurn, goHome } = boardOffers(state.value, props.seat)
  return [
    ...tokens.map((token) => menuItem(token, token.command.by > 0 ? Plus : Minus)),
    { label: 'Correct this board…', icon: Pencil, run: () => emit('correct') },
    { ...menuItem(takeTurn, Play), disabled: !isAllowed(takeTurn) },
    { label: 'Character and cards…', icon: IdCard, run: () => emit('cards') },
    menuItem(goHome, DoorOpen),
  ]
}
</script>

<template>
  <AppMenu :label="label" :items="items" />
</template>

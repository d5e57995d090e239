<script setup lang="ts">
import { DoorOpen, IdCard, Minus, Pencil, Play, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { ofSeat } from '@shared/games/adrenaline/data/board'
import type { Offers } from '@shared/games/adrenaline/match/offers/hit'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import type { MenuItem } from '@renderer/ui/controls/menu-item'
import { useArena } from '../use-arena'

const props = defineProps<{ seat: number }>()
const emit = defineEmits<{ correct: []; cards: [] }>()
const { offers, name, play } = useArena()
const label = `More for ${name(props.seat)}`

// The same object until this board's offers change, so that a hit does not redraw every menu.
const offered = computed<Offers['boards'][number]>((old) => {
  const board = ofSeat(offers.value.boards, props.seat)
  return old && JSON.stringify(old) === JSON.stringify(board) ? old : board
})

const items = computed((): MenuItem[] => [
  ...offered.value.tokens.map(({ owner, name, by }) => ({
    label: `${by > 0 ? 'Place' : 'Remove'} ${name}`,
    icon: by > 0 ? Plus : Minus,
    run: () => play({ type: 'token', owner, target: props.seat, by }),
  })),
  { label: 'Correct this board…', icon: Pencil, run: () => emit('correct') },
  {
    label: 'Make it their turn',
    icon: Play,
    disabled: !offered.value.canTakeTurn,
    run: () => play({ type: 'set-turn', seat: props.seat }),
  },
  { label: 'Character and cards…', icon: IdCard, run: () => emit('cards') },
  {
    label: offered.value.isGone ? 'Their player is back' : 'Their player goes home',
    icon: DoorOpen,
    disabled: !offered.value.isGone && !offered.value.canGoHome,
    run: () => play({ type: 'go-home', seat: props.seat, isGone: !offered.value.isGone }),
  },
])
</script>

<template>
  <AppMenu :label="label" :items="items" />
</template>

<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { Cube } from '@shared/games/adrenaline/data/weapons'
import { powerupCount } from '@shared/games/adrenaline/match/rules/ammo'
import type { Gear } from '@shared/games/adrenaline/match/state'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useArena } from '../use-arena'

/** The colours in a hand are private, so only this menu shows them. */
const props = defineProps<{ seat: number; gear: Gear; spendable: Cube[] }>()
const { play } = useArena()

const items = computed(() => {
  const change = (colour: Cube, by: 1 | -1) => () =>
    play({ type: 'powerup', seat: props.seat, colour, by })
  return [
    ...Cube.options.map((colour) => ({
      label: `Draw ${colour}`,
      icon: Plus,
      run: change(colour, 1),
    })),
    ...props.spendable.map((colour) => ({
      label: `Spend ${colour} (${props.gear.powerups[colour]} held)`,
      icon: Minus,
      run: change(colour, -1),
    })),
  ]
})
</script>

<template>
  <AppMenu :items="items">{{ plural(powerupCount(gear), 'powerup') }}</AppMenu>
</template>

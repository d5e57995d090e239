<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import type { Cube } from '@shared/games/adrenaline/data/weapons'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../../parts/CubeRow.vue'
import { useArena } from '../use-arena'

const props = defineProps<{ seat: number; colour: Cube; count: number; canSpend: boolean }>()
const { play } = useArena()
const change = (by: 1 | -1) => play({ type: 'cube', seat: props.seat, colour: props.colour, by })
</script>

<template>
  <div
    class="stock"
    role="group"
    data-repeats
    :aria-label="`${count} ${colour}`"
    :style="{ color: `var(--${colour})` }"
  >
    <AppButton
      :icon="Minus"
      :label="`Spend a ${colour} cube`"
      :disabled="!canSpend"
      @click="change(-1)"
    />
    <span class="held">
      <CubeRow v-if="count" :cubes="Array(count).fill(colour)" />
      <small v-else>no {{ colour }}</small>
    </span>
    <AppButton :icon="Plus" :label="`Take a ${colour} cube`" @click="change(1)" />
  </div>
</template>

<style scoped>
.stock {
  display: flex;
  align-items: center;
}
.held {
  min-width: 4rem;
  text-align: center;
}
small {
  font-size: var(--text-xs);
}
</style>

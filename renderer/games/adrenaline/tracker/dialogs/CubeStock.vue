<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { isAllowed, type Offer } from '@shared/core/offer'
import type { Cube } from '@shared/games/adrenaline/data/weapons'
import type { Command } from '@shared/games/adrenaline/match/commands'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../../parts/CubeRow.vue'
import { useArena } from '../use-arena'

defineProps<{ colour: Cube; held: number; gain: Offer<Command>; spend: Offer<Command> }>()
const { take } = useArena()
</script>

<template>
  <div
    class="stock"
    role="group"
    data-repeats
    :aria-label="`${held} ${colour}`"
    :style="{ color: `var(--${colour})` }"
  >
    <AppButton
      :icon="Minus"
      :label="spend.label"
      :disabled="!isAllowed(spend)"
      @click="take(spend)"
    />
    <span class="held">
      <CubeRow v-if="held" :cubes="Array(held).fill(colour)" />
      <small v-else>no {{ colour }}</small>
    </span>
    <AppButton :icon="Plus" :label="gain.label" @click="take(gain)" />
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

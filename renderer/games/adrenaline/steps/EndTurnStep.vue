<script setup lang="ts">
import { useId } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { EndTurnOffers } from '@shared/games/adrenaline/match/offers/turn'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CubeRow from '../parts/CubeRow.vue'

/** Ending the turn, with or without reloads. The slot is for a menu of further reloads. */
defineProps<{ offers: EndTurnOffers; shortcut?: string }>()
defineEmits<{ take: [offer: Offer<Command>] }>()
const id = useId()
</script>

<template>
  <div v-if="offers.reloads.length" role="group" aria-label="Reloads">
    <p class="soft small">Reload and end the turn</p>
    <div class="reloads" :class="{ many: offers.reloads.length > 3 }">
      <AppButton
        v-for="reload in offers.reloads"
        :key="reload.label"
        :label="reload.label"
        :style="{ '--cubes': reload.cost.length }"
        @click="$emit('take', reload)"
      >
        <span class="truncate">{{ reload.brief }}</span>
        <CubeRow :cubes="reload.cost" />
      </AppButton>
      <slot />
    </div>
  </div>
  <AppButton
    class="end-turn"
    variant="primary"
    large
    :shortcut="shortcut"
    :aria-label="offers.end.label"
    :aria-describedby="id"
    @click="$emit('take', offers.end)"
  >
    <span class="lines grow">
      <span class="display">{{ offers.end.label }}</span>
      <small v-show="offers.reminders.length" :id="id">{{ offers.reminders.join(' › ') }}</small>
    </span>
  </AppButton>
</template>

<style scoped>
.reloads {
  display: flex;
  gap: var(--space-1);
}
.reloads :deep(.button) {
  flex: 1 1 auto;
  flex-direction: column;
  gap: 2px;
  min-width: max(var(--target), var(--cubes, 0) * 1.25rem + 0.5rem);
  padding: 0 var(--space-1);
  font-size: var(--text-s);
  line-height: 1.15;
}
.reloads.many {
  flex-wrap: wrap;
}
.truncate {
  max-width: 100%;
}
.end-turn.button {
  padding: var(--space-2) var(--space-3);
  text-align: start;
}
.lines {
  display: grid;
  gap: 2px;
}
.display {
  font-size: 1.625rem;
}
small {
  font-size: var(--text-s);
}
</style>

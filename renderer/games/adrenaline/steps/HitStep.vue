<script setup lang="ts">
import { computed } from 'vue'
import type { Offer } from '@shared/core/offer'
import { plural } from '@shared/core/words'
import { MAX_MARKS } from '@shared/games/adrenaline/data/board'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { DAMAGE_AMOUNTS, type HitOffers } from '@shared/games/adrenaline/match/offers/hit'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'

/** Bare damage and marks, for targets that have been chosen elsewhere. */
const props = defineProps<{ offers: HitOffers; hint?: string }>()
const isNewShot = defineModel<boolean>('isNewShot', { required: true })
/** `point` tells which number is under the pointer or has the focus, and 0 for none. */
const emit = defineEmits<{ take: [offer: Offer<Command>]; point: [damage: number] }>()
const pad = computed(() =>
  DAMAGE_AMOUNTS.map((damage) => ({ damage, hit: props.offers.damage[damage - 1] })),
)
const take = (hit?: Offer<Command>) => hit && emit('take', hit)
</script>

<template>
  <div class="asks">
    <p class="prompt small grow" :class="{ soft: !offers.marks.length }" aria-live="polite">
      {{ (!offers.marks.length && hint) || offers.prompt }}
    </p>
    <CheckField v-if="offers.followsMarks" v-model="isNewShot" class="small" label="A new shot" />
  </div>
  <div class="pad" @pointerleave="emit('point', 0)" @focusout="emit('point', 0)">
    <AppButton
      v-for="{ damage, hit } in pad"
      :key="damage"
      class="damage"
      :variant="hit?.worst ? 'danger' : undefined"
      :label="hit?.label ?? `${damage} damage`"
      :disabled="!hit"
      @pointerenter="emit('point', damage)"
      @focus="emit('point', damage)"
      @click="take(hit)"
    >
      <span class="display">{{ damage }}</span>
      <small v-if="hit?.worst">{{ hit.worst }}</small>
    </AppButton>
  </div>
  <div class="pad">
    <AppButton
      v-for="marks in MAX_MARKS"
      :key="marks"
      :disabled="!offers.marks.length"
      @click="take(offers.marks[marks - 1])"
    >
      +{{ plural(marks, 'mark') }}
    </AppButton>
  </div>
</template>

<style scoped>
.asks {
  display: flex;
  align-items: center;
  min-height: var(--target);
}
.prompt {
  font-weight: 600;
  line-height: 1.25;
}
.pad {
  display: flex;
  gap: var(--space-1);
}
.pad button {
  flex: 1;
  min-width: 0;
  padding: 0;
}
.pad .damage {
  flex-direction: column;
  gap: 0;
  height: 3.5rem;
}
.damage .display {
  font-size: var(--text-xl);
}
@media (height < 46rem) {
  .pad .damage {
    height: 3rem;
  }
}
small {
  font-size: 0.6875rem;
}
</style>

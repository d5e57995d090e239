<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import type { Asking, FollowUp } from '@shared/games/adrenaline/match/offers/follow-ups'
import AppButton from '@renderer/ui/controls/AppButton.vue'

/** What may add to the last shot, or answer it. Names are left out where only one board was hit. */
const props = defineProps<{ offers: (Asking & Partial<FollowUp>)[] }>()
const emit = defineEmits<{ take: [offer: Offer<Command>] }>()
const isOneBoard = computed(() => new Set(props.offers.map((one) => one.character)).size === 1)
const asked = shallowRef<Asking['asks']>()
watch(
  () => JSON.stringify(props.offers),
  () => (asked.value = undefined),
)

function choose(chosen: Asking) {
  asked.value = chosen.asks
  if (!chosen.asks) emit('take', chosen)
}
</script>

<template>
  <div v-if="asked" class="follow-ups" role="group" :aria-label="asked.question">
    <b class="small">{{ asked.question }}</b>
    <AppButton v-for="one in asked.answers" :key="one.label" @click="choose(one)">
      {{ one.label }}
    </AppButton>
    <AppButton variant="quiet" @click="asked = undefined">Not now</AppButton>
  </div>
  <div v-else-if="offers.length" class="follow-ups">
    <AppButton v-for="one in offers" :key="one.label" :label="one.label" @click="choose(one)">
      {{ (isOneBoard && one.brief) || one.label }}
    </AppButton>
  </div>
</template>

<style scoped>
.follow-ups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
  gap: var(--space-1);
}
b {
  grid-column: 1 / -1;
}
.follow-ups .button {
  padding: 0 2px;
  font-size: var(--text-s);
  line-height: 1.15;
}
</style>

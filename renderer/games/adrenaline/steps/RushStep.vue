<script setup lang="ts">
import { Zap } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { describeRush } from '../parts/turn-words'
import { useArena } from '../tracker/use-arena'

const { offers, play } = useArena()
const KEYS = { actions: 'R', weapon: 'W' }
const rushes = computed(() =>
  offers.value.rushes.map((rush) => ({
    ...describeRush(rush),
    key: KEYS[rush.purpose],
    run: () => play({ type: 'rush', purpose: rush.purpose }),
  })),
)
useKeys(() => rushes.value.map(({ key, label, run }) => ({ keys: [key], does: label, run })))
</script>

<template>
  <div class="rush">
    <AppButton v-for="{ key, label, cost, run } in rushes" :key="key" :icon="Zap" @click="run">
      <span>
        {{ label }}
        <small class="soft">{{ cost }}</small>
      </span>
    </AppButton>
  </div>
</template>

<style scoped>
.rush {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-1);
}
.rush button {
  justify-content: start;
  padding-inline: var(--space-2);
  text-align: start;
}
small {
  display: block;
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>

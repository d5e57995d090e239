<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import type { PlayedMatch } from '@shared/campaign/ledger/facts'
import type { Facts } from '@shared/core/facts'
import { screensOf } from '../../games/screens'
import { useOpenCampaign } from '../../kit/use-campaign'

/** The game's own questions about a result. They stay folded away, since bare scores are enough. */
defineProps<{ played: PlayedMatch }>()
const emit = defineEmits<{ change: [facts: Facts] }>()
const { facts } = screensOf(useOpenCampaign().game.id)
const questions = facts && defineAsyncComponent(facts)
const isOpen = ref(false)
</script>

<template>
  <details v-if="questions" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>What happened</summary>
    <component :is="questions" v-if="isOpen" :played="played" @change="emit('change', $event)" />
  </details>
</template>

<style scoped>
details {
  border-top: 1px solid var(--line);
}
summary {
  padding-block: var(--space-3);
  font-weight: 600;
  cursor: pointer;
}
</style>

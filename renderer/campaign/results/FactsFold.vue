<script setup lang="ts">
import { defineAsyncComponent, ref, useTemplateRef } from 'vue'
import type { PlayedMatch } from '@shared/campaign/ledger/facts'
import type { Facts } from '@shared/core/facts'
import { screensOf } from '../../games/screens'
import { useOpenCampaign } from '../../kit/use-campaign'

/** The game's own questions about a result. They stay folded away, since bare scores are enough. */
defineProps<{
  played: PlayedMatch
  /** The scores that the answers give, since a long list of questions scrolls them out of sight. */
  scores: string
}>()
const emit = defineEmits<{ change: [facts: Facts] }>()
const { facts } = screensOf(useOpenCampaign().game.id)
const questions = facts && defineAsyncComponent(facts)
const isOpen = ref(false)
const fold = useTemplateRef('fold')
const reveal = () => fold.value?.scrollIntoView({ block: 'nearest' })
</script>

<template>
  <details
    v-if="questions"
    ref="fold"
    @toggle="isOpen = ($event.target as HTMLDetailsElement).open"
  >
    <summary>What happened</summary>
    <component
      :is="questions"
      v-if="isOpen"
      :played="played"
      @change="emit('change', $event)"
      @vue:mounted="reveal"
    />
    <p v-if="isOpen && scores" class="scores" dir="auto">{{ scores }}</p>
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
.scores {
  position: sticky;
  bottom: 0;
  width: fit-content;
  margin: var(--space-2) 0 0 auto;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  font-weight: 600;
  pointer-events: none;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { CARD_KIND } from '@shared/games/project-z/collection'
import type { ImportedCard } from '@shared/games/project-z/files/import-plan'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import ChangeList from '../parts/ChangeList.vue'

const SHOWN = 200
const TONES = { new: 'good', updated: 'warn', unchanged: undefined } as const

const props = defineProps<{ plan: ImportedCard[]; changing: ImportedCard[] }>()
const tally = computed(() =>
  Object.keys(TONES)
    .map((status) => `${props.plan.filter((one) => one.status === status).length} ${status}`)
    .join(', '),
)
const listed = computed(() => [...new Set([...props.changing, ...props.plan])].slice(0, SHOWN))
</script>

<template>
  <p role="status">
    <b>{{ tally }}</b>
  </p>
  <ul class="preview small" aria-label="Preview">
    <li v-for="{ card, status, changes } in listed" :key="card.id">
      <AppTag :tone="TONES[status]">{{ status }}</AppTag>
      <div>
        <b>
          <bdi>{{ card.title }}</bdi>
        </b>
        <ChangeList v-if="changes.length" :changes="changes" />
        <p v-else class="soft">{{ CARD_KIND.summary(card) }}</p>
      </div>
    </li>
  </ul>
  <p v-if="plan.length > SHOWN" class="soft small">And {{ plan.length - SHOWN }} more.</p>
</template>

<style scoped>
.preview li {
  overflow-wrap: anywhere;
}
.preview > li {
  display: grid;
  grid-template-columns: 6rem 1fr;
  place-items: start;
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { CARD_KIND } from '@shared/games/project-z/collection'
import type { ImportedCard } from '@shared/games/project-z/files/import-plan'
import PreviewList from '@renderer/kit/sheets/PreviewList.vue'
import ChangeList from '../parts/ChangeList.vue'

const TONES = { new: 'good', updated: 'warn', unchanged: undefined } as const

const props = defineProps<{ plan: ImportedCard[]; changing: ImportedCard[] }>()
const tally = computed(() =>
  Object.keys(TONES)
    .map((status) => `${props.plan.filter((one) => one.status === status).length} ${status}`)
    .join(', '),
)
const listed = computed(() => [...new Set([...props.changing, ...props.plan])])
const tagOf = ({ status }: ImportedCard) => ({ text: status, tone: TONES[status] })
</script>

<template>
  <p role="status">
    <b>{{ tally }}</b>
  </p>
  <PreviewList v-slot="{ item: { card, changes } }" :items="listed" :tag-of="tagOf">
    <b>
      <bdi>{{ card.title }}</bdi>
    </b>
    <ChangeList v-if="changes.length" :changes="changes" />
    <p v-else class="soft">{{ CARD_KIND.summary(card) }}</p>
  </PreviewList>
</template>

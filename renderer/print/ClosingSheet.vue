<script setup lang="ts">
import type { PrintJob } from '@shared/campaign/reports/print-job'
import type { PaperStory } from './story'

defineProps<{ job: PrintJob; story: PaperStory }>()
</script>

<template>
  <component :is="story.poster" :season="story.season" />
</template>

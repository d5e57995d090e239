<script setup lang="ts">
import type { PrintJob } from '@shared/campaign/reports/print-job'
import RuledSheet from '../ui/paper/RuledSheet.vue'
import MatchChapter from './MatchChapter.vue'
import type { PaperStory } from './story'

defineProps<{ job: PrintJob; story: PaperStory }>()
</script>

<template>
  <RuledSheet><MatchChapter :story="story" :match-id="job.matchId" /></RuledSheet>
</template>

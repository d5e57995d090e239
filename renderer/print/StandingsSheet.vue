<script setup lang="ts">
import type { PrintJob } from '@shared/campaign/reports/print-job'
import RuledSheet from '../ui/paper/RuledSheet.vue'
import StandingsChapter from './StandingsChapter.vue'

defineProps<{ job: PrintJob }>()
</script>

<template>
  <RuledSheet><StandingsChapter :job="job" /></RuledSheet>
</template>

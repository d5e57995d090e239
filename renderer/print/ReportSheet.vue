<script setup lang="ts">
import type { PrintJob } from '@shared/campaign/reports/print-job'
import RuledSheet from '../ui/paper/RuledSheet.vue'
import ReportChapter from './ReportChapter.vue'

defineProps<{ job: PrintJob }>()
</script>

<template>
  <RuledSheet><ReportChapter :job="job" /></RuledSheet>
</template>

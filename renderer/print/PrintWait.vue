<script setup lang="ts">
import { onUnmounted } from 'vue'
import type { PrintPurpose } from '@shared/campaign/reports/print-job'
import { request } from '../client/bridge'
import AppButton from '../ui/controls/AppButton.vue'
import { progress } from './progress'

/** Shown while a print is being made. The print is cancelled once nobody is waiting for it. */
const { purpose } = defineProps<{ purpose: PrintPurpose }>()
const cancel = () => request('cancelPrint', { purpose })
delete progress[purpose]
onUnmounted(cancel)
</script>

<template>
  <div class="print-wait row">
    <span class="soft small" role="status">
      {{ progress[purpose]?.doing ?? 'Laying out the pages' }}…
    </span>
    <progress aria-label="Making the pages" :value="progress[purpose]?.fraction ?? 0" />
    <AppButton @click="cancel">Cancel</AppButton>
  </div>
</template>

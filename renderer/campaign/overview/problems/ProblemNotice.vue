<script setup lang="ts">
import { computed, ref } from 'vue'
import { problemsOf } from '@shared/campaign/ledger/problems'
import { useOpenCampaign } from '../../../kit/use-campaign'
import AppNotice from '../../../ui/AppNotice.vue'
import AppButton from '../../../ui/controls/AppButton.vue'
import ProblemsDialog from './ProblemsDialog.vue'

/** One line, however many problems there are, so that they never push the games out of sight. */
const { campaign } = useOpenCampaign()
const open = computed(() => problemsOf(campaign.value).filter(({ stands }) => !stands))
const isShown = ref(false)
</script>

<template>
  <AppNotice v-if="open[0]" tone="warn" role="group" aria-label="What does not add up">
    <template v-if="open.length === 1">{{ open[0].when }}: {{ open[0].text }}</template>
    <template v-else>{{ open.length }} things do not add up. You can play on meanwhile.</template>
    <template #actions>
      <AppButton @click="isShown = true">Put right…</AppButton>
    </template>
  </AppNotice>
  <ProblemsDialog v-if="isShown" @close="isShown = false" />
</template>

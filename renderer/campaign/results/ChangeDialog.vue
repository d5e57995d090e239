<script setup lang="ts">
import { computed } from 'vue'
import { consequencesOf } from '@shared/campaign/reports/consequences'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import ChangeList from './ChangeList.vue'
import type { Proposal } from './use-match-menu'

/** Says what a correction to a past match will change, before it is saved. */
const props = defineProps<{ proposal: Proposal }>()
const emit = defineEmits<{ close: [] }>()
const { campaign, dispatch } = useOpenCampaign()
const foreseen = computed(() =>
  consequencesOf(campaign.value, props.proposal.command, new Date().toISOString()),
)

async function confirm() {
  const { command, afterwards } = props.proposal
  emit('close')
  if (await dispatch(command)) afterwards?.()
}
</script>

<template>
  <AppDialog :title="proposal.title" @close="emit('close')">
    <p>{{ proposal.about }}</p>
    <ChangeList v-if="foreseen.outcome.ok" :changes="foreseen.changes" />
    <AppNotice v-else tone="warn" role="alert">{{ foreseen.outcome.message }}</AppNotice>
    <template #actions>
      <AppButton variant="primary" :disabled="!foreseen.outcome.ok" @click="confirm">
        {{ proposal.verb }}
      </AppButton>
    </template>
  </AppDialog>
</template>

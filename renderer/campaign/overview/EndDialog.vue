<script setup lang="ts">
import { computed } from 'vue'
import { stillOpen } from '@shared/campaign/season/progress'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppDialog from '../../ui/AppDialog.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import { usePlan } from '../use-plan'

const emit = defineEmits<{ close: [] }>()
const { campaign } = useOpenCampaign()
const { end } = usePlan()
const open = computed(() => stillOpen(campaign.value))
</script>

<template>
  <AppDialog title="End the campaign?" @close="emit('close')">
    <ul v-if="open.length" aria-label="Still open">
      <li v-for="(line, index) in open" :key="index" dir="auto">{{ line }}</li>
    </ul>
    <p class="soft small">It ends as it now stands. You can go on after all, from the same menu.</p>
    <template #actions>
      <AppButton variant="primary" @click="end">End it</AppButton>
    </template>
  </AppDialog>
</template>

<script setup lang="ts">
import { Printer, Sunrise } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { finalTable } from '@shared/campaign/reports/closing'
import { router } from '../../client/router'
import { openPrint, useOpenCampaign } from '../../kit/use-campaign'
import AppPage from '../../ui/AppPage.vue'
import AppPanel from '../../ui/AppPanel.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import DataTable from '../../ui/DataTable.vue'
import NextSeasonDialog from './NextSeasonDialog.vue'
import RollOfHonour from './RollOfHonour.vue'

const { campaign, game } = useOpenCampaign()
const table = computed(() => finalTable(campaign.value))
const isStartingNext = ref(false)

// Undoing the end leaves nothing here to show.
watchEffect(() => campaign.value.ended || void router.replace('/campaign/overview'))
</script>

<template>
  <AppPage :title="campaign.title" :about="`${game.name} · The end`">
    <template #actions>
      <AppButton :icon="Printer" @click="openPrint({ parts: ['closing'] })">
        Print this page
      </AppButton>
      <AppButton variant="primary" :icon="Sunrise" @click="isStartingNext = true">
        Next season
      </AppButton>
    </template>
    <div class="columns">
      <AppPanel edge="var(--accent)"><RollOfHonour :campaign="campaign" /></AppPanel>
      <AppPanel :title="table.title"><DataTable :table="table" /></AppPanel>
    </div>
    <NextSeasonDialog v-if="isStartingNext" @close="isStartingNext = false" />
  </AppPage>
</template>

<script setup lang="ts">
import { Printer, Sunrise } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { seasonOf } from '@shared/campaign/reports/story'
import { router } from '../../client/router'
import { lazy } from '../../games/looks'
import { screensOf } from '../../games/screens'
import { openPrint, useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import NextSeasonDialog from './NextSeasonDialog.vue'

const { campaign, game } = useOpenCampaign()
const { story } = screensOf(game.id)
const season = computed(() => seasonOf(campaign.value))
const isStartingNext = ref(false)

// Undoing the end leaves nothing here to show.
watchEffect(() => campaign.value.ended || void router.replace('/campaign/overview'))
</script>

<template>
  <component :is="lazy(story.ending)" :season="season">
    <template #actions>
      <AppButton :icon="Printer" @click="openPrint({ parts: ['closing'] })">
        Print the poster
      </AppButton>
      <AppButton variant="primary" :icon="Sunrise" @click="isStartingNext = true">
        Next season
      </AppButton>
    </template>
  </component>
  <NextSeasonDialog v-if="isStartingNext" @close="isStartingNext = false" />
</template>

<script setup lang="ts">
import { Globe, Image, Share, Sheet } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { request } from '../../client/bridge'
import { saveText, tellWritten } from '../../kit/copy-and-save'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppMenu from '../../ui/controls/AppMenu.vue'
import type { MenuItem } from '../../ui/controls/menu-item'
import { eveningOf } from '../../ui/times'

const PictureDialog = defineAsyncComponent(() => import('./PictureDialog.vue'))

/** What the players can be sent. `more` is for the table that is in view. */
const { more = [] } = defineProps<{ more?: MenuItem[] }>()
const showsPicture = ref(false)
const { campaign } = useOpenCampaign()

async function saveResults() {
  const { writeResults } = await import('@shared/results/write')
  const text = writeResults(campaign.value, eveningOf)
  await saveText({ name: `${campaign.value.title} results`, extension: 'csv', text })
}

const items = computed(() => [
  { label: 'A picture for the chat…', icon: Image, run: () => (showsPicture.value = true) },
  { label: 'Save as a web page…', icon: Globe, run: () => request('savePage').then(tellWritten) },
  ...more,
  { label: 'Save every result…', icon: Sheet, run: saveResults },
])
</script>

<template>
  <AppMenu :icon="Share" :items="items">Share</AppMenu>
  <PictureDialog v-if="showsPicture" @close="showsPicture = false" />
</template>

<script setup lang="ts">
import { Globe, Image, Share } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { request } from '../../client/bridge'
import { tellWritten } from '../../kit/copy-and-save'
import AppMenu from '../../ui/controls/AppMenu.vue'
import type { MenuItem } from '../../ui/controls/menu-item'

const PictureDialog = defineAsyncComponent(() => import('./PictureDialog.vue'))

/** What the players can be sent. `more` is for the table that is in view. */
const { more = [] } = defineProps<{ more?: MenuItem[] }>()
const showsPicture = ref(false)
const items = computed(() => [
  { label: 'A picture for the chat…', icon: Image, run: () => (showsPicture.value = true) },
  { label: 'Save as a web page…', icon: Globe, run: () => request('savePage').then(tellWritten) },
  ...more,
])
</script>

<template>
  <AppMenu :icon="Share" :items="items">Share</AppMenu>
  <PictureDialog v-if="showsPicture" @close="showsPicture = false" />
</template>

<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { useCampaignStore, useCollectionStore, useShellStore } from '../client/stores'
import { clicked } from '../ui/input/keys'
import NavRail from './NavRail.vue'
import TopBar from './TopBar.vue'

const OVERLAYS = {
  new: defineAsyncComponent(() => import('./home/NewCampaignDialog.vue')),
  print: defineAsyncComponent(() => import('../print/PrintDialog.vue')),
  search: defineAsyncComponent(() => import('./search/SearchDialog.vue')),
  keys: defineAsyncComponent(() => import('./KeysDialog.vue')),
  help: defineAsyncComponent(() => import('./help/HelpDialog.vue')),
  phones: defineAsyncComponent(() => import('./phones/PhonesDialog.vue')),
  join: defineAsyncComponent(() => import('./copies/JoinDialog.vue')),
  send: defineAsyncComponent(() => import('./copies/SendDialog.vue')),
}
const JoinRequests = defineAsyncComponent(() => import('./phones/JoinRequests.vue'))
const NotOpenedDialog = defineAsyncComponent(() => import('./recovery/NotOpenedDialog.vue'))
const NotSavedDialog = defineAsyncComponent(() => import('./recovery/NotSavedDialog.vue'))
const RescuedDialog = defineAsyncComponent(() => import('./recovery/RescuedDialog.vue'))

const shell = useShellStore()
const journals = { campaign: useCampaignStore(), collection: useCollectionStore() }
const route = useRoute()
const main = useTemplateRef('main')
const isClicked = computed(() => !!main.value && clicked.value === main.value)
watch(
  () => route.path,
  () => main.value?.scrollTo(0, 0),
)
</script>

<template>
  <div class="frame">
    <NavRail />
    <TopBar />
    <main ref="main" tabindex="0" :data-clicked="isClicked">
      <RouterView :key="`${route.path}/${route.query.plan}`" />
      <div id="menus" />
    </main>
  </div>
  <component
    :is="OVERLAYS[shell.overlay.name]"
    v-if="shell.overlay"
    @close="shell.overlay = null"
  />
  <JoinRequests v-if="shell.phones.open && shell.overlay?.name !== 'phones'" />
  <template v-for="(journal, which) in journals" :key="which">
    <NotOpenedDialog v-if="journal.failure" :which="which" :failure="journal.failure" />
    <NotSavedDialog v-else-if="journal.unsaved" :which="which" :unsaved="journal.unsaved" />
    <RescuedDialog v-else-if="journal.rescued" :which="which" :backup="journal.rescued" />
  </template>
</template>

<style>
.frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
  height: 100vh;
}
.frame > main {
  position: relative;
  overflow: auto;
  /* A scrolling area with its own background is quicker to draw, since nothing is blended. */
  background: var(--page);
  outline-offset: -3px;
  scroll-padding-bottom: 4.5rem;
}
.frame > main[data-clicked='true'] {
  outline: none;
}
/*
 * Keep room for a scrollbar, so that a page that needs one is not laid out twice and does not jump.
 */
.frame > main:has(> .app-page) {
  scrollbar-gutter: stable;
}
</style>

<script setup lang="ts">
import AppPage from '@renderer/ui/AppPage.vue'
import NotebookPanel from './NotebookPanel.vue'
import { provideContents } from './use-contents'

provideContents()
</script>

<template>
  <AppPage
    title="Notebook"
    about="Nobody else sees a page, until you show them a picture or a passage."
  >
    <NotebookPanel class="grow" />
  </AppPage>
</template>

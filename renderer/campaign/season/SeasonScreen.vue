<script setup lang="ts">
import AppPage from '../../ui/AppPage.vue'
import PlanPanel from './PlanPanel.vue'
import PlayersPanel from './PlayersPanel.vue'
</script>

<template>
  <AppPage title="Season" about="Who is playing, and what lies ahead.">
    <div class="columns">
      <PlayersPanel />
      <PlanPanel />
    </div>
  </AppPage>
</template>

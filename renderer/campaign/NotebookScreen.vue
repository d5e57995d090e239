<script setup lang="ts">
import { router } from '../client/router'
import { lazy } from '../games/looks'
import { screensOf } from '../games/screens'
import { useOpenCampaign } from '../kit/use-campaign'

const { notebook } = screensOf(useOpenCampaign().game.id)
if (!notebook) void router.replace('/campaign/overview')
</script>

<template>
  <component :is="lazy(notebook.screen)" v-if="notebook" />
</template>

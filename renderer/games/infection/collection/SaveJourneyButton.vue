<script setup lang="ts">
import { Library } from '@lucide/vue'
import { JOURNEY_KIND } from '@shared/games/infection/collection'
import type { Route } from '@shared/games/infection/data/stage'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { plain } from '@renderer/ui/plain'
import { showToast } from '@renderer/ui/toast'

const props = defineProps<{ route: Route }>()
const { put } = useCollection(JOURNEY_KIND)

async function save() {
  const route = plain(props.route)
  const title = route.title.trim().slice(0, 200) || `To ${route.stages.at(-1)?.name}`
  if (await put([{ ...route, id: newId(), title }]))
    showToast({ tone: 'good', text: `“${title}” is in your collection.` })
}
</script>

<template>
  <AppButton :icon="Library" @click="save">Save to the collection</AppButton>
</template>

<script setup lang="ts">
import { Eye, EyeOff, Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { byId } from '@shared/core/by-id'
import { openPageId } from '@renderer/kit/use-notebook'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { steady } from '@renderer/ui/steady'
import { useCover } from '../parts/use-cover'
import ContentsList from './ContentsList.vue'
import PageDialog from './PageDialog.vue'
import PageView from './PageView.vue'
import { useContents } from './use-contents'

/**
 * The contents beside the open page. The slot holds more tools. `stageId` is where the group is,
 * and `isStrip` leaves room for a few lines of the page only.
 */
const props = defineProps<{ stageId?: string; isStrip?: boolean }>()
const { entries, inPlay } = useContents()
const isCovered = useCover()
const entry = steady(() => {
  const id = openPageId.value
  return byId(inPlay.value, id) ?? byId(entries.value, id) ?? entries.value[0]
})
/** The id of the page that is being edited, or null for a new one. */
const editing = shallowRef<string | null>()

/** A new scene goes with the stage that lies open, or else with the one that the group is on. */
const newStageId = computed(() => {
  const { kind, id, page } = entry.value ?? {}
  return (kind === 'stage' ? id : page?.stageId) ?? props.stageId ?? null
})

const toggleCover = () => (isCovered.value = !isCovered.value)
useKeys([
  { keys: ['k'], does: 'Cover or uncover all that is private', run: toggleCover },
  { keys: ['m'], does: 'Write a new page', run: () => (editing.value = null) },
])
</script>

<template>
  <section class="notebook" aria-label="Notebook" :data-strip="isStrip" :data-covered="isCovered">
    <div class="tools">
      <AppButton v-if="!isStrip" :icon="Plus" @click="editing = null">New page</AppButton>
      <slot />
      <AppButton
        variant="quiet"
        :icon="isCovered ? Eye : EyeOff"
        :label="`${isCovered ? 'Uncover' : 'Cover'} all that is private (K)`"
        @click="toggleCover"
      />
    </div>
    <p v-if="isCovered" class="pages note soft">The notebook is covered.</p>
    <div v-else-if="entry" class="pages">
      <ContentsList v-if="!isStrip" :open-id="entry.id" />
      <PageView :key="entry.id" :entry="entry" :is-strip="isStrip" @edit="editing = entry.id" />
    </div>
    <p v-else class="pages note soft">
      Write a page for each scene, person and place that you want to remember. Once you plan a route
      under Play, its stages show here too, and can be given scenes.
    </p>
    <PageDialog
      v-if="editing !== undefined"
      :id="editing"
      :stage-id="newStageId"
      @close="editing = undefined"
    />
  </section>
</template>

<style scoped>
.notebook {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-l);
  background: var(--surface);
  container-type: inline-size;
}
.tools {
  display: flex;
  align-items: center;
  padding: var(--space-1);
}
.tools > :first-child {
  margin-inline-end: auto;
}
.pages {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(10.5rem, 33%, 20rem) minmax(0, 1fr);
  border-top: 1px solid var(--line);
  contain: size;
}
.note {
  display: block;
  padding: var(--space-2) var(--space-3);
  contain: none;
}
[data-strip='true'] {
  grid-template: auto / minmax(0, 1fr) auto;
}
[data-strip='true'] .pages {
  display: block;
  order: -1;
  align-self: center;
  border: 0;
  contain: none;
}
</style>

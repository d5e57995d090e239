<script setup lang="ts">
import { Lightbulb, Maximize2, Minimize2 } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { IDEA_TABLES } from '@shared/games/infection/data/idea'
import { stageOf } from '@shared/games/infection/match/lookups'
import { entryFor } from '@shared/games/infection/notebook/contents'
import { openPageId } from '@renderer/kit/use-notebook'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useKeys } from '@renderer/ui/input/keys'
import NotebookPanel from '../../notebook/NotebookPanel.vue'
import { provideContents } from '../../notebook/use-contents'
import { useCover } from '../../parts/use-cover'
import { useJourney } from '../use-journey'

/** The notebook and the ideas, in the room that the board leaves. A Fight leaves only a strip. */
const { state, open } = useJourney()
const { entries, inPlay } = provideContents()
const isCovered = useCover()
const isFighting = computed(() => !!state.value.fight && !state.value.isAdjourned)
const stageId = computed(() => stageOf(state.value).id)
const isOver = computed(() => !!state.value.ending)
const isWide = ref(false)
const size = computed(() => {
  if (isCovered.value) return 'strip'
  return isWide.value ? 'wide' : isFighting.value ? 'strip' : 'shared'
})
const toggleWide = () => (isWide.value = !isWide.value)

// At a Safe House the page stays as it is, since the stage that led there describes it.
const isResting = computed(() => state.value.resting)
watch(
  [stageId, isFighting, isResting],
  (_, before) => {
    const among = isFighting.value ? inPlay : entries
    if (!isResting.value || !before.length) openPageId.value = entryFor(state.value, among.value)
    isWide.value = false
  },
  { immediate: true },
)
// A page that is turned to in a Fight, as by search, needs more than the strip.
watch(openPageId, (id) => isFighting.value && id !== stageId.value && (isWide.value = true))

const ideas = (['complication', 'find', 'place', 'stranger', 'stage'] as const).map((table) => ({
  label: table === 'stage' ? 'Stage' : IDEA_TABLES[table],
  run: () => open({ name: 'idea', table }),
}))

useKeys(() => [
  { keys: ['g'], does: 'Open the notebook wide, or put it back', run: toggleWide },
  ...(isOver.value ? [] : ideas).map(({ label, run }) => ({
    keys: [],
    does: `Suggest a ${label.toLowerCase()}`,
    run,
  })),
])
</script>

<template>
  <NotebookPanel class="desk" :data-size="size" :stage-id="stageId" :is-strip="size === 'strip'">
    <template v-if="!isOver">
      <div v-if="size !== 'strip'" class="ideas" role="group" aria-label="Suggest">
        <Lightbulb class="soft" :size="18" aria-hidden="true" />
        <AppButton v-for="{ label, run } in ideas" :key="label" variant="quiet" @click="run">
          {{ label }}
        </AppButton>
      </div>
      <div class="menu-of-ideas"><AppMenu :icon="Lightbulb" label="Suggest" :items="ideas" /></div>
    </template>
    <AppButton
      v-if="!isCovered"
      variant="quiet"
      :icon="isWide ? Minimize2 : Maximize2"
      :label="isWide ? 'Put the notebook back (G)' : 'Open the notebook wide (G)'"
      @click="toggleWide"
    />
  </NotebookPanel>
</template>

<style scoped>
.desk:not([data-size='strip']) {
  flex: 1.15 0 13rem;
}
@media (width < 1300px) {
  .desk:not([data-size='strip']) {
    flex: 0.4 0 11rem;
  }
}
.ideas {
  display: none;
  align-items: center;
}
.ideas > button {
  padding-inline: var(--space-2);
}
@container (width >= 38rem) {
  .ideas {
    display: flex;
  }
  .ideas + .menu-of-ideas {
    display: none;
  }
}
</style>

<script setup lang="ts">
import { Eye, EyeOff, Lightbulb, NotebookPen } from '@lucide/vue'
import { computed } from 'vue'
import { IDEA_TABLES } from '@shared/games/infection/data/idea'
import { deskOf } from '@shared/games/infection/match/words/desk'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { useCover } from '../../parts/use-cover'
import { useJourney } from '../use-journey'

/** What only the Infected player should read: the stage's notes, its Specials and the notes jotted. */
const { state, open } = useJourney()
const isCovered = useCover()
const desk = computed(() => deskOf(state.value))
const isFighting = computed(() => !!state.value.fight && !state.value.isAdjourned)
const toggle = () => (isCovered.value = !isCovered.value)
const jot = () => open({ name: 'notes' })

const ideas = (['complication', 'find', 'place', 'stranger', 'stage'] as const).map((table) => ({
  label: table === 'stage' ? 'Stage' : IDEA_TABLES[table],
  run: () => open({ name: 'idea', table }),
}))

useKeys(() => [
  { keys: ['k'], does: 'Cover or uncover all that is private', run: toggle },
  { keys: ['m'], does: 'Jot a note', run: jot },
  ...(state.value.ending ? [] : ideas).map(({ label, run }) => ({
    keys: [],
    does: `Suggest a ${label.toLowerCase()}`,
    run,
  })),
])
</script>

<template>
  <section class="desk" aria-label="Desk" :data-fighting="isFighting">
    <div v-if="isCovered" class="pages soft">Your notes are covered.</div>
    <div v-else class="pages" tabindex="0" role="group" aria-label="Your notes">
      <p v-for="{ id, name, about } in desk.specials" :key="id">
        <b>
          <bdi>{{ name }}:</bdi>
        </b>
        {{ about }}
      </p>
      <p v-if="desk.notes" class="notes as-typed" dir="auto">{{ desk.notes }}</p>
      <p v-for="{ id, text } in desk.jots" :key="id" class="jot as-typed" dir="auto">{{ text }}</p>
      <p v-if="!desk.notes && !desk.specials.length && !desk.jots.length" class="soft">
        This stage’s notes and Specials show here, for your eyes only.
      </p>
    </div>
    <div class="tools">
      <AppButton
        variant="quiet"
        :icon="isCovered ? Eye : EyeOff"
        :label="`${isCovered ? 'Uncover' : 'Cover'} all that is private (K)`"
        @click="toggle"
      />
      <AppButton variant="quiet" :icon="NotebookPen" label="Jot a note (M)" @click="jot" />
      <AppMenu v-if="isFighting" :icon="Lightbulb" label="Suggest" :items="ideas" />
    </div>
    <div v-if="!isFighting && !state.ending" class="ideas" role="group" aria-label="Suggest">
      <Lightbulb class="soft" aria-hidden="true" />
      <AppButton v-for="{ label, run } in ideas" :key="label" variant="quiet" @click="run">
        {{ label }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-l);
}

.pages {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-self: center;
  max-height: max(5.5rem, 36vh - 10rem);
  overflow-y: auto;
  font-size: clamp(0.8125rem, 0.95vw, 1.125rem);
}

[data-fighting='true'] .pages {
  max-height: 12vh;
}

[data-fighting='false'] .notes {
  order: -1;
}

[data-fighting='false'] .tools {
  flex-direction: column;
}

.jot {
  font-style: italic;
}

.tools,
.ideas {
  display: flex;
  align-items: start;
}

.ideas {
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: center;
}

.ideas > button {
  padding-inline: var(--space-2);
}
</style>

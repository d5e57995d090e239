<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Infection } from '@shared/games/infection/types'
import type { ToldProps } from '@renderer/kit/story-props'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import FateWall from '../parts/FateWall.vue'
import EveningCards from './EveningCards.vue'
import JourneyMap from './JourneyMap.vue'
import { epilogueForm, epitaphForm, eveningForm, type PassageForm } from './passage-forms'
import PassageDialog from './PassageDialog.vue'
import StoryHead from './StoryHead.vue'
import { tell } from './told-journey'

const props = defineProps<ToldProps<Infection>>()
const story = computed(() => tell(props))
const form = shallowRef<PassageForm | null>(null)
</script>

<template>
  <div>
    <StoryHead :title="told.match.title" :about="story.about"><slot name="actions" /></StoryHead>
    <div class="story game-ground stack">
      <div v-if="told.match.state" class="notice-paper">
        <JourneyMap :state="told.match.state" :faces="story.party" />
        <EveningCards v-slot="{ evening }" :evenings="story.evenings">
          <AppButton
            v-if="evening.isOver"
            class="rewrite"
            variant="quiet"
            :icon="PenLine"
            :label="`Edit evening ${evening.number}`"
            @click="form = eveningForm(evening)"
          />
        </EveningCards>
      </div>
      <FateWall v-slot="{ face }" :faces="story.party" :telling="story.telling" :most="Infinity">
        <AppButton
          v-if="face.fate === 'died'"
          class="epitaph"
          variant="quiet"
          :icon="PenLine"
          :label="`Epitaph for ${face.name}`"
          @click="form = epitaphForm(face)"
        >
          Epitaph
        </AppButton>
      </FateWall>
      <section v-if="story.epilogue" class="epilogue notice-paper" aria-label="Epilogue">
        <div class="one-line">
          <h2 class="marker-pen grow">Epilogue</h2>
          <AppButton
            variant="quiet"
            :icon="PenLine"
            label="Edit the epilogue"
            @click="form = epilogueForm(story.epilogue)"
          />
        </div>
        <p class="as-typed" dir="auto">{{ story.epilogue }}</p>
      </section>
      <div v-else-if="story.telling === 'rescue'" class="row">
        <AppButton :icon="PenLine" @click="form = epilogueForm()">Write an epilogue</AppButton>
      </div>
    </div>
    <PassageDialog v-if="form" :match-id="told.match.id" :form="form" @close="form = null" />
  </div>
</template>

<style scoped>
.story {
  gap: var(--space-2);
  padding: 0.75rem var(--space-5) var(--space-4);
  color: var(--notice-paper);
  font-size: clamp(1rem, 1.17vw, 1.3rem);
}
.rewrite {
  margin: -0.5rem -0.75rem -0.5rem 0;
}
.epitaph {
  margin-left: -0.6rem;
  padding-inline: 0.6rem;
  color: var(--ink-soft);
  font-size: var(--text-s);
}
.epilogue {
  padding: 0.4em 0.5em 1em 1.25em;
}
.epilogue h2 {
  font-size: 1.6em;
}
.epilogue p {
  max-width: 54em;
}
</style>

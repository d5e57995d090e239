<script setup lang="ts">
import { ChevronLeft, ChevronRight, Dices } from '@lucide/vue'
import { computed, inject, ref } from 'vue'
import { serving } from '@shared/games/project-z/hold-out/offers'
import { characterId } from '@shared/games/project-z/roster/aftermath'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import type { Problem } from '@shared/games/project-z/roster/legality'
import { miniatureLabel, type Team } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import { PORTRAITS } from '@renderer/ui/portrait/redraws'
import ProblemList from '../parts/ProblemList.vue'
import MiniatureForm from './MiniatureForm.vue'

/** Edits the miniature numbered `first`, and steps from it through the rest of its team. */
const { team, first, edit } = defineProps<{
  team: Team
  first: number
  rulings: Rulings
  problems: Problem[]
  edit: (edit: TeamEdit) => unknown
}>()
const emit = defineEmits<{ close: [] }>()
const number = ref(first)
const all = computed(() => serving(team))
const shown = computed(() => all.value.find(({ miniature }) => miniature.number === number.value))
const label = computed(
  () => shown.value && miniatureLabel(shown.value.miniature, shown.value.unit.card),
)
const id = computed(() => characterId(team.id, number.value))

function step(by: number) {
  const index = (all.value.findIndex((one) => one === shown.value) + by) % all.value.length
  number.value = all.value.at(index)?.miniature.number ?? first
}

const portraits = inject(PORTRAITS, null)
const drawAnother = () =>
  portraits?.drawAnother?.(id.value, (portraits.redraws()?.[id.value] ?? 0) + 1)
const savePhoto = async (photo: string | null) =>
  (await edit({ type: 'set-photo', number: number.value, photo })) !== false
</script>

<template>
  <AppDialog v-if="shown && label" :title="label" width="wide" @close="emit('close')">
    <div class="row sides">
      <div class="stack portrait">
        <PhotoButton
          :whose="label"
          :photo="shown.miniature.photo"
          :portrait-id="id"
          :save="savePhoto"
        />
        <p class="soft small">Tap the picture to use a photo.</p>
        <AppButton
          v-if="portraits?.drawAnother && !shown.miniature.photo"
          :icon="Dices"
          data-repeats
          @click="drawAnother"
        >
          Draw another
        </AppButton>
      </div>
      <MiniatureForm
        :key="number"
        v-bind="{ team, rulings, edit }"
        :card="shown.unit.card"
        :miniature="shown.miniature"
      />
    </div>
    <ProblemList :problems="problems.filter(({ miniature }) => miniature === number)" />
    <template #actions>
      <div v-if="all.length > 1" class="row grow" data-repeats>
        <AppButton :icon="ChevronLeft" label="Previous miniature" @click="step(-1)" />
        <AppButton :icon="ChevronRight" label="Next miniature" @click="step(1)" />
      </div>
      <AppButton variant="primary" @click="emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.sides {
  align-items: start;
  gap: var(--space-5);
}
.portrait {
  --photo-size: 13.5rem;

  gap: var(--space-2);
  text-align: center;
}
.sides > :last-child {
  flex: 1 1 18rem;
}
</style>

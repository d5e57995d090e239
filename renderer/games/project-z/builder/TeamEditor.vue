<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import { fieldingProblems } from '@shared/games/project-z/roster/legality'
import type { Team } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import ProblemList from '../parts/ProblemList.vue'
import type { Opened } from './opened'
import TeamCards from './TeamCards.vue'
import TeamDialogs from './TeamDialogs.vue'
import UpdateOffers from './UpdateOffers.vue'

/** A team's cards and miniatures, each with its editor on a tap. The Collection shows it too. */
const props = defineProps<{
  team: Team
  rulings: Rulings
  /** Saves an edit. The edited field keeps showing its new value until the returned promise settles. */
  save: (edit: TeamEdit, teamId: string) => unknown
}>()
const problems = computed(() => fieldingProblems(props.team, props.rulings))
const opened = shallowRef<Opened | null>(null)
watch(
  () => props.team.id,
  () => (opened.value = null),
)
</script>

<template>
  <div class="team-editor stack" data-game="project-z" :data-faction="team.faction">
    <div class="tools row">
      <slot name="before" />
      <AppButton :icon="Plus" @click="opened = { type: 'shelf' }">Add a card</AppButton>
      <AppButton :icon="Pencil" @click="opened = { type: 'details' }">Edit team</AppButton>
      <slot name="after" />
    </div>
    <ProblemList :problems="problems" />
    <slot name="notices" />
    <UpdateOffers :team="team" @edit="save($event, team.id)" />
    <TeamCards
      v-if="team.units.length"
      v-bind="{ team, rulings, problems }"
      @open="opened = $event"
    />
    <EmptyState v-else title="No cards yet" text="Each Character card brings its own miniatures.">
      <AppButton variant="primary" @click="opened = { type: 'shelf' }">Choose its cards</AppButton>
    </EmptyState>
    <TeamDialogs :key="team.id" v-model="opened" v-bind="{ team, rulings, save, problems }">
      <slot name="details" />
    </TeamDialogs>
  </div>
</template>

<style scoped>
.team-editor {
  gap: 0.5em;
}
[data-faction='zombie-team'] {
  --portrait-skin-1: #b9c79a;
  --portrait-skin-2: #9fb58c;
  --portrait-skin-3: #8a9f86;
  --portrait-skin-4: #7d8f6a;
  --portrait-shade-1: #7f9168;
  --portrait-shade-2: #6b825e;
  --portrait-shade-3: #5a6e5b;
  --portrait-shade-4: #4f5f42;
}
.tools {
  gap: var(--space-1);
}
.tools > :deep(.button:not([data-icon-only])) {
  padding-inline: var(--space-3);
}
@media (max-width: 1250px) {
  .tools > :deep(.button:not([data-icon-only]) > svg) {
    display: none;
  }
}
</style>

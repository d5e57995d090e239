<script setup lang="ts">
import { ArrowRight, Check } from '@lucide/vue'
import { computed, ref, toRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Match } from '@shared/core/game'
import { toDoFor } from '@shared/games/project-z/hold-out/offers'
import { holdsOut } from '@shared/games/project-z/roster/fielding'
import { listTeams, type ListedTeam } from '@shared/games/project-z/roster/state'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppPage from '@renderer/ui/AppPage.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import ExperienceStep from './ExperienceStep.vue'
import FatesStep from './FatesStep.vue'
import SpendingStep from './SpendingStep.vue'
import SuppliesStep from './SuppliesStep.vue'
import { provideAfterGame } from './use-after-game'

const props = defineProps<{ match: Match<ProjectZ> }>()
const { campaign, goToOverview } = useCampaign<ProjectZ>()
const teams = computed(() =>
  listTeams(campaign.value).filter(
    ({ team }) => props.match.aftermath?.teams[team.id] && holdsOut(team, campaign.value.rulings),
  ),
)
const toDo = (one: ListedTeam) => toDoFor(props.match, [one], campaign.value.rulings)

const shownId = ref(useRoute().query.of ?? teams.value.find((one) => toDo(one).length)?.team.id)
const shown = computed(
  () => teams.value.find(({ team }) => team.id === shownId.value) ?? teams.value[0]!,
)
const next = computed(() => teams.value[teams.value.indexOf(shown.value) + 1])
provideAfterGame(toRef(props, 'match'), shown)
</script>

<template>
  <AppPage
    class="after-game"
    :title="`After ${match.title}: ${shown.label}`"
    about="Hold Out is our own house campaign. All of this can wait for another day."
  >
    <div :key="shown.team.id" class="steps">
      <FatesStep />
      <ExperienceStep />
      <div class="stack">
        <SuppliesStep />
        <SpendingStep />
      </div>
    </div>
    <div class="row foot">
      <div class="row grow" role="group" aria-label="Teams">
        <AppButton
          v-for="one in teams"
          :key="one.team.id"
          class="team"
          :aria-pressed="one === shown"
          @click="shownId = one.team.id"
        >
          <bdi class="truncate">{{ one.label }}</bdi>
          <AppTag v-if="toDo(one).length" tone="warn">{{ toDo(one)[0] }}</AppTag>
        </AppButton>
      </div>
      <AppButton
        :variant="toDo(shown).length ? undefined : 'primary'"
        :icon="next ? ArrowRight : Check"
        @click="next ? (shownId = next.team.id) : goToOverview()"
      >
        {{ next ? 'Next team' : 'Done' }}
      </AppButton>
    </div>
  </AppPage>
</template>

<style scoped>
.after-game {
  gap: var(--space-2);
  max-width: none;
  padding: var(--space-3) var(--space-3) 0;
}
.steps {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(19.5rem, 1.8fr) minmax(0, 3fr) minmax(15rem, 2fr);
  align-content: start;
  align-items: start;
  gap: var(--space-2);
}
.steps :deep(.panel) {
  gap: var(--space-1);
  padding: var(--space-3);
}
.foot {
  position: sticky;
  bottom: 0;
  margin-inline: calc(-1 * var(--space-3));
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.team {
  max-width: 22rem;
}
@media (width < 1000px) {
  .steps {
    grid-template-columns: minmax(0, 1fr);
  }
  .foot {
    position: static;
  }
}
</style>

<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { z } from 'zod'
import { copyName, TEAM_KIND } from '@shared/games/project-z/collection'
import { fielded } from '@shared/games/project-z/roster/fielding'
import { listTeams } from '@shared/games/project-z/roster/state'
import { teamMarkdown } from '@shared/games/project-z/roster/summary'
import { copyTeam, type Team } from '@shared/games/project-z/roster/team'
import type { ProjectZ } from '@shared/games/project-z/types'
import { copyText } from '@renderer/kit/copy-and-save'
import PlayerPicker from '@renderer/kit/PlayerPicker.vue'
import { newId, openPrint, useCampaign } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import { useDraft } from '@renderer/kit/use-draft'
import AppPage from '@renderer/ui/AppPage.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { bound } from '@renderer/ui/fields/fields'
import { plain } from '@renderer/ui/plain'
import { showToast } from '@renderer/ui/toast'
import FacesDialog from '../parts/FacesDialog.vue'
import NewTeamMenus from './NewTeamMenus.vue'
import TeamBanner from './TeamBanner.vue'
import TeamEditor from './TeamEditor.vue'
import TeamNotices from './TeamNotices.vue'
import TeamTabs from './TeamTabs.vue'

const { campaign, editRoster, goToSetup } = useCampaign<ProjectZ>()
const saved = useCollection(TEAM_KIND)
const shownId = useDraft('team', '', z.string(), { kind: 'field' }).value
const isNamingFaces = ref(false)
const teams = computed(() => listTeams(campaign.value))
const shown = computed(
  () => teams.value.find(({ team }) => team.id === shownId.value) ?? teams.value[0],
)

async function duplicate(original: Team) {
  const team = copyTeam(original, newId(), copyName(original.name))
  const playerId = shown.value?.player?.id ?? null
  if (await editRoster({ type: 'add-team', team, playerId })) shownId.value = team.id
}

async function keep(team: Team) {
  if (!(await saved.put([copyTeam(plain(team), team.id)]))) return
  showToast({ tone: 'good', text: `${team.name} is in your collection, for any campaign.` })
}

const actionsFor = (team: Team) => [
  { label: 'Duplicate', run: () => duplicate(team) },
  { label: 'Save to the collection', run: () => keep(team) },
  {
    label: 'Copy as Markdown',
    run: () => copyText(teamMarkdown(fielded(team, campaign.value.rulings))),
  },
  {
    label: 'Print its roster and cards',
    run: () => openPrint({ parts: ['rosters', 'cards'], onlyId: team.id }),
  },
  { label: 'Name the die faces', run: () => (isNamingFaces.value = true) },
  { label: 'Disband', run: () => editRoster({ type: 'remove-team', teamId: team.id }) },
]
</script>

<template>
  <div v-if="shown" class="team-page">
    <TeamBanner :shown="shown" :rulings="campaign.rulings" />
    <TeamEditor
      :team="shown.team"
      :rulings="campaign.rulings"
      :save="(edit, teamId) => editRoster({ type: 'edit-team', teamId, edit })"
    >
      <template #before>
        <TeamTabs
          :teams="teams"
          :rulings="campaign.rulings"
          v-bind="bound(shown.team.id, (id) => (shownId = id))"
        />
        <NewTeamMenus @added="shownId = $event" />
      </template>
      <template #after>
        <AppMenu label="Team actions" :items="actionsFor(shown.team)" />
        <AppButton variant="primary" :icon="Dices" @click="goToSetup">Set up a game</AppButton>
      </template>
      <template #notices><TeamNotices :shown="shown" /></template>
      <template #details>
        <PlayerPicker
          label="Player"
          nobody="Nobody"
          v-bind="
            bound(shown.player?.id ?? null, (playerId) =>
              editRoster({ type: 'assign-team', teamId: shown!.team.id, playerId }),
            )
          "
        />
      </template>
    </TeamEditor>
    <FacesDialog v-if="isNamingFaces" @close="isNamingFaces = false" />
  </div>
  <AppPage v-else title="Teams">
    <EmptyState
      has-art
      title="Gather a team for each player"
      text="Build one from Character cards, or take a ready-made sample and play at once."
    >
      <NewTeamMenus @added="shownId = $event" />
    </EmptyState>
  </AppPage>
</template>

<style scoped>
/* The page is measured in ems, so that it grows with the window. The banner takes the spare height. */
.team-page {
  display: flex;
  flex-direction: column;
  min-height: 100%;
  background: url('../art/asphalt.svg');
  font-size: clamp(0.875rem, min(1.172vw, 2.084vh), 1.5rem);
}
.team-banner {
  flex: 1 0 auto;
}
.team-editor {
  padding: 0.5em 0.8em;
}
@media (min-width: 801px) {
  .team-banner {
    max-height: 13em;
  }
}
</style>

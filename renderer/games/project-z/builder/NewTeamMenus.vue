<script setup lang="ts">
import { LibraryBig, Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '@shared/core/game'
import { TEAM_KIND } from '@shared/games/project-z/collection'
import { isSample } from '@shared/games/project-z/data/card'
import { Faction, FACTIONS } from '@shared/games/project-z/data/factions'
import { sampleTeam } from '@shared/games/project-z/data/sample-teams'
import { listTeams } from '@shared/games/project-z/roster/state'
import { blankTeam, copyTeam, type Team } from '@shared/games/project-z/roster/team'
import type { ProjectZ } from '@shared/games/project-z/types'
import { newId, useCampaign } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'

const props = defineProps<{ readyOnly?: boolean; forPlayer?: Player }>()
const emit = defineEmits<{ added: [teamId: string] }>()
const { campaign, editRoster } = useCampaign<ProjectZ>()
const saved = useCollection(TEAM_KIND)

/** A new team goes to `forPlayer`, or else to the first player who has none. */
const waiting = computed(() => {
  if (props.forPlayer) return props.forPlayer
  const taken = listTeams(campaign.value).map(({ player }) => player?.id)
  return campaign.value.players.find(({ id, active }) => active && !taken.includes(id))
})

function add(team: Team) {
  // This is emitted before saving, since saving the first team unmounts this component.
  emit('added', team.id)
  return editRoster({ type: 'add-team', team, playerId: waiting.value?.id ?? null })
}

/** Adds a sample team for each player, and at least two. */
function addSamples() {
  const players = campaign.value.players.filter(({ active }) => active)
  const factions: Faction[] = ['survivors', 'motorcycle-gang', 'fitness-club']
  for (let seat = 0; seat < Math.max(2, players.length); seat++) {
    const team = sampleTeam(factions[seat % factions.length] ?? 'survivors', newId())
    void editRoster({ type: 'add-team', team, playerId: players[seat]?.id ?? null })
  }
}

const blanks = Faction.options.map((faction) => ({
  label: FACTIONS[faction].name,
  run() {
    const name = waiting.value ? `${waiting.value.name.slice(0, 150)}’s` : 'New'
    return add(blankTeam(newId(), `${name} ${FACTIONS[faction].short}`, faction))
  },
}))
const ready = computed(() =>
  saved.all.value.map((team) => ({
    label: `${team.name} (${isSample(team) ? 'sample ' : ''}${FACTIONS[team.faction].short})`,
    run: () => add(copyTeam(team, newId())),
  })),
)
</script>

<template>
  <AppButton v-if="!listTeams(campaign).length" variant="primary" @click="addSamples">
    Use sample teams
  </AppButton>
  <AppMenu v-if="!readyOnly" :icon="Plus" :items="blanks">New team</AppMenu>
  <AppMenu :icon="LibraryBig" :items="ready">
    Ready-made team{{ forPlayer && ` for ${forPlayer.name}` }}
  </AppMenu>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { veteranMarks } from '@shared/games/project-z/hold-out/advances'
import { possibleVeterans, veteransOf } from '@shared/games/project-z/hold-out/veterans'
import { holdsOut } from '@shared/games/project-z/roster/fielding'
import { listTeams } from '@shared/games/project-z/roster/state'
import { knownIn, type Team } from '@shared/games/project-z/roster/team'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'

/** Hold Out: which of each team go on to the next season with all that they have earned. */
const { campaign, editRoster } = useCampaign<ProjectZ>()
const most = computed(() => campaign.value.rulings['hold-out-veterans'])
const teams = computed(() =>
  listTeams(campaign.value)
    .filter(({ team }) => most.value && holdsOut(team, campaign.value.rulings))
    .map((one) => ({ ...one, picked: veteransOf(campaign.value.roster.teams[one.team.id]!) })),
)

function pick(team: Team, picked: number[], number: number) {
  const others = picked.filter((other) => other !== number)
  return bound(picked.includes(number), (isPicked) =>
    editRoster({
      type: 'pick-veterans',
      teamId: team.id,
      numbers: isPicked ? [...others, number] : others,
    }),
  )
}
</script>

<template>
  <section v-if="teams.length" aria-label="Veterans">
    <h3>Veterans</h3>
    <p class="soft small">
      Up to {{ most }} in each team keep their experience, advances and scars.
    </p>
    <details v-for="{ team, label, picked } in teams" :key="team.id" name="veterans">
      <summary>
        <bdi>{{ label }}</bdi>
        <span class="soft">: {{ picked.length }} of {{ most }} picked</span>
      </summary>
      <CheckField
        v-for="one in possibleVeterans(team)"
        :key="one.miniature.number"
        :label="knownIn(team, one)"
        :hint="
          [`${one.miniature.experience ?? 0} experience`, ...veteranMarks(one.miniature)].join(
            ' · ',
          )
        "
        :disabled="picked.length >= most && !picked.includes(one.miniature.number)"
        v-bind="pick(team, picked, one.miniature.number)"
      />
    </details>
  </section>
</template>

<style scoped>
summary {
  padding-block: var(--space-3);
  border-top: 1px solid var(--line);
  cursor: pointer;
}
</style>

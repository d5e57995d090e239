<script setup lang="ts">
import { provide } from 'vue'
import { defaultRulings } from '@shared/core/rulings'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import type { Team } from '@shared/games/project-z/roster/team'
import { editTeam } from '@shared/games/project-z/roster/team-edits'
import { RULINGS } from '@shared/games/project-z/rulings'
import TextField from '@renderer/ui/fields/TextField.vue'
import { plain } from '@renderer/ui/plain'
import { PORTRAITS } from '@renderer/ui/portrait/redraws'
import { showToast } from '@renderer/ui/toast'
import TeamEditor from '../builder/TeamEditor.vue'

const team = defineModel<Team>({ required: true })
// A portrait is drawn again in a campaign, and a saved team belongs to none.
provide(PORTRAITS, { redraws: () => undefined })

function apply(edit: TeamEdit) {
  const edited = plain(team.value)
  const outcome = editTeam(edited, plain(edit))
  if (outcome.ok) team.value = edited
  else showToast({ tone: 'warn', text: outcome.message })
  return outcome.ok
}
</script>

<template>
  <TeamEditor :team="team" :rulings="defaultRulings(RULINGS)" :save="apply">
    <template #before>
      <TextField
        label="Team name"
        class="grow"
        lazy
        required
        :model-value="team.name"
        @update:model-value="apply({ type: 'describe', changes: { name: $event } })"
      />
    </template>
  </TeamEditor>
</template>

<style scoped>
:deep(.tools) {
  align-items: end;
}
</style>

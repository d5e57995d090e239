<script setup lang="ts">
import {
  teamFactsOf,
  withCards,
  withMiniature,
  withObjective,
  withTeam,
} from '@shared/games/project-z/facts/edits'
import { END_NAMES, type TeamQuestions } from '@shared/games/project-z/facts/questions'
import type { GameFacts, PlayedFight } from '@shared/games/project-z/facts/state'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'

/** One team's part of the result form: its cards, how each miniature ended, and its tallies. */
const props = defineProps<{
  played: PlayedFight
  team: TeamQuestions
  escapeWords: string | null
}>()
const emit = defineEmits<{ change: [facts: GameFacts] }>()
const ends = optionsOf(END_NAMES).filter(({ value }) => value !== 'absent' || !props.played.state)

function field(unitId: string, isFielded: boolean) {
  const others = props.team.unitIds.filter((id) => id !== unitId)
  emit('change', withCards(props.played, props.team.side, isFielded ? [...others, unitId] : others))
}

const note = (number: number, changes: Parameters<typeof withMiniature>[3]) =>
  emit('change', withMiniature(props.played, props.team.side, number, changes))

const tally = (key: TeamQuestions['tallies'][number]['key']) =>
  bound(teamFactsOf(props.played, props.team.side)[key], (value) =>
    emit('change', withTeam(props.played, props.team.side, { [key]: value })),
  )
</script>

<template>
  <section class="team" :aria-label="team.name">
    <h3 class="truncate">
      <bdi>{{ team.name }}</bdi>
    </h3>
    <div v-if="team.cards.length > 1" class="row" role="group" aria-label="Cards fielded">
      <span class="soft small">Cards fielded</span>
      <CheckField
        v-for="{ id, title } in team.cards"
        :key="id"
        :label="title"
        v-bind="bound(team.unitIds.includes(id), (isFielded) => field(id, isFielded))"
      />
    </div>
    <div
      v-for="{ number, name, answer } in team.miniatures"
      :key="number"
      class="miniature"
      role="group"
      :aria-label="name"
    >
      <span class="two-lines small" dir="auto">{{ name }}</span>
      <ChoiceGroup
        label="At the end"
        hide-label
        :options="ends"
        v-bind="bound(answer.end, (end) => note(number, { end }))"
      />
      <SelectField
        v-if="answer.end === 'slain'"
        label="Slain by"
        hide-label
        :options="team.killers"
        v-bind="bound(answer.by, (by) => note(number, { by }))"
      />
      <CheckField
        v-else-if="escapeWords && answer.end !== 'absent'"
        :label="escapeWords"
        v-bind="bound(!!answer.escaped, (escaped) => note(number, { escaped }))"
      />
    </div>
    <div v-if="team.objectives.length" class="row" role="group" aria-label="Objectives">
      <CheckField
        v-for="({ label, isAchieved }, id) in team.objectives"
        :key="id"
        :label="label"
        v-bind="bound(isAchieved, (to) => emit('change', withObjective(played, team.side, id, to)))"
      />
    </div>
    <div class="row">
      <NumberStepper
        v-for="{ key, ...about } in team.tallies"
        :key="key"
        v-bind="{ ...about, ...tally(key) }"
      />
    </div>
  </section>
</template>

<style scoped>
.team {
  display: grid;
  gap: var(--space-2);
}
.miniature {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2);
}
</style>

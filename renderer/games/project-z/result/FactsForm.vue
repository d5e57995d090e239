<script setup lang="ts">
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import { SCENARIO_KIND } from '@shared/games/project-z/collection'
import { tableFactsOf } from '@shared/games/project-z/facts/edits'
import { questionsOf } from '@shared/games/project-z/facts/questions'
import type { GameFacts, PlayedFight, TableFacts } from '@shared/games/project-z/facts/state'
import { SCORINGS } from '@shared/games/project-z/scenarios/scenario'
import { useCollection } from '@renderer/kit/use-collection'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import LootQuestions from './LootQuestions.vue'
import TeamQuestions from './TeamQuestions.vue'

const props = defineProps<{ played: PlayedFight }>()
const emit = defineEmits<{ change: [facts: GameFacts] }>()
const { all } = useCollection(SCENARIO_KIND)
const scenario = computed(
  () => props.played.state?.scenario ?? byId(all.value, props.played.scenarioId),
)
const table = computed(() => tableFactsOf(props.played, scenario.value))
const questions = computed(() => questionsOf(props.played, table.value))
const attackers = computed(() => [
  { value: null, label: 'Not recorded' },
  ...questions.value.teams.map(({ teamId, name }) => ({ value: teamId, label: name })),
])

const field = <Key extends keyof TableFacts>(key: Key) =>
  bound(table.value[key], (value) =>
    emit('change', { ...props.played.facts, table: { ...table.value, [key]: value } }),
  )
</script>

<template>
  <p v-if="!questions.teams.length" class="soft">Pick each side’s team first.</p>
  <div v-else class="stack">
    <div v-if="!played.state && (!scenario || table.scoring === 'breakthrough')" class="row">
      <SelectField
        v-if="!scenario"
        label="Scored by"
        :options="optionsOf(SCORINGS)"
        v-bind="field('scoring')"
      />
      <SelectField
        v-if="table.scoring === 'breakthrough'"
        label="Attacker"
        :options="attackers"
        v-bind="field('attackerId')"
      />
    </div>
    <TeamQuestions
      v-for="team in questions.teams"
      :key="team.side"
      :played="played"
      :team="team"
      :escape-words="questions.escapeWords"
      @change="emit('change', $event)"
    />
    <LootQuestions
      v-if="questions.asksLoot"
      :places="questions.places"
      :has-values="table.scoring !== 'breakthrough'"
      v-bind="field('loot')"
    />
    <CheckField
      v-if="questions.canBeWhole"
      label="That is everything: work out the VP"
      hint="Leave this off if some of it is not known."
      v-bind="field('isWhole')"
    />
  </div>
</template>

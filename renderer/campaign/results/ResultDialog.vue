<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { PlannedMatch } from '@shared/campaign/season/state'
import type { Match } from '@shared/core/game'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import FieldFrame from '../../ui/fields/FieldFrame.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import TextField from '../../ui/fields/TextField.vue'
import { usePlan } from '../use-plan'
import ChangeList from './ChangeList.vue'
import FactsFold from './FactsFold.vue'
import ResultRow from './ResultRow.vue'
import RoundNote from './RoundNote.vue'
import { useResultForm } from './use-result-form'

/** Corrects `match`'s result, or enters that of one played without the app. */
const props = defineProps<{ match?: Match; planned?: PlannedMatch }>()
const emit = defineEmits<{ close: [] }>()
const { game } = useOpenCampaign()
const { scenarios } = usePlan()
const result = useResultForm(props.match, props.planned)
const { form, players, usualTitle, missing, foreseen, played, sides, date, add } = result
const isTracked = !!props.match?.state

const hasCome = (id: string) => form.value.rows.some(({ playerId }) => playerId === id)
/** A drop-out can still be picked, for a result from before they left. */
const expected = computed(() =>
  players.value.toSorted((a, b) => Number(b.active) - Number(a.active)),
)
const scenarioOptions = computed(() => [
  { value: null, label: 'Not recorded' },
  ...scenarios.value.map(({ id, name }) => ({ value: id, label: name })),
])

const workedOut = computed(() => {
  if (!game.seats.paired || !result.ruled.value.some(({ score }) => score !== undefined)) return ''
  const scores = form.value.rows.map((row) => `${result.nameOf(row)} ${row.score ?? '?'}`)
  return `${game.words.score}: ${scores.join(' · ')}`
})

/** Another scenario lays out other Loot, so what was said of the table goes. */
function chooseScenario(scenarioId: string | null) {
  Object.assign(form.value, { scenarioId, tableFacts: null })
}

function tick(id: string, isHere: boolean) {
  if (isHere) add(id)
  else form.value.rows = form.value.rows.filter(({ playerId }) => playerId !== id)
}

/**
 * Problems are shown only after the first try to save, and not while the form is being filled in.
 */
const hasTried = ref(false)
const refusal = computed(() =>
  foreseen.value?.outcome.ok === false ? foreseen.value.outcome : null,
)
const problem = computed(() => hasTried.value && (missing.value ?? refusal.value?.message))

async function save(override = false) {
  if (refusal.value?.kind === 'stale') return emit('close')
  if (missing.value || (refusal.value && !override)) hasTried.value = true
  else if (await result.save(override)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="match ? `Correct the result of ${match.title}` : 'Enter a result'"
    width="wide"
    @close="emit('close')"
  >
    <form id="result" class="stack" novalidate @submit.prevent="save()">
      <div class="row">
        <TextField v-model="form.title" class="about" label="Name" :placeholder="usualTitle" />
        <SelectField
          v-if="!match && scenarios.length"
          :model-value="form.scenarioId"
          class="about"
          label="Scenario"
          :options="scenarioOptions"
          @update:model-value="chooseScenario"
        />
        <FieldFrame v-slot="{ id }" label="Date">
          <input :id="id" v-model="form.day" class="control" type="date" />
        </FieldFrame>
        <FieldFrame v-if="match" v-slot="{ id }" label="Time">
          <input :id="id" v-model="form.time" class="control" type="time" />
        </FieldFrame>
      </div>
      <fieldset v-if="!isTracked">
        <legend class="field-label">Who came</legend>
        <div class="who">
          <CheckField
            v-for="{ id, name, active } in expected"
            :key="id"
            :label="name"
            :hint="active ? undefined : 'Dropped out'"
            :model-value="hasCome(id)"
            @update:model-value="tick(id, $event)"
          />
          <AppButton variant="quiet" :icon="Plus" adds @click="add(null)">A guest</AppButton>
        </div>
      </fieldset>
      <div class="sides">
        <ResultRow
          v-for="(row, index) in form.rows"
          :key="row.key"
          :model-value="row"
          :result="result"
          :index="index"
          :is-tracked="isTracked"
        />
      </div>
      <p v-if="game.ledger && match?.aftermath === null" class="soft small">
        It was finished in an earlier Safehouse, so its casualties are changed on
        {{ game.words.roster }}.
      </p>
      <FactsFold
        v-else-if="form.rows.length"
        :played="played"
        :scores="workedOut"
        @change="result.setFacts"
      />
      <RoundNote
        v-if="!match"
        :sides="sides"
        :plan-id="planned?.id ?? null"
        :day="form.day"
        :date="date"
      />
      <ChangeList v-if="match && foreseen?.outcome.ok" :changes="foreseen.changes" />
    </form>
    <template #actions>
      <AppNotice v-if="problem" class="grow" tone="warn" role="alert">{{ problem }}</AppNotice>
      <AppButton v-if="problem && refusal?.kind === 'rule'" @click="save(true)">
        Save it anyway
      </AppButton>
      <AppButton variant="primary" submit form="result">Save result</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.about {
  flex: 1 1 12rem;
}
.who {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-4);
}
.sides {
  display: grid;
  gap: var(--space-2);
}
</style>

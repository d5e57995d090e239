<script setup lang="ts">
import { CopyPlus, X } from '@lucide/vue'
import { computed } from 'vue'
import { Verdict } from '@shared/core/result'
import { ordinal } from '@shared/core/words'
import PlayerPicker from '../../kit/PlayerPicker.vue'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import AppMenu from '../../ui/controls/AppMenu.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import CasualtyList from './CasualtyList.vue'
import { levelWith, setScore, shareTie, winTie, type Row } from './result-form'
import type { useResultForm } from './use-result-form'

/** `isTracked`: the match was played in the app, so its sides and what they played are fixed. */
const props = defineProps<{
  result: ReturnType<typeof useResultForm>
  index: number
  isTracked: boolean
}>()
const { form, entrants, places, cast, nameOf, add } = props.result
const { words, isCooperative, seats } = useOpenCampaign().game
const row = defineModel<Row>({ required: true })
const name = computed(() => nameOf(row.value))
const characters = computed(() => cast.value[props.index] ?? [])

const picks = computed(() => [
  {
    value: null,
    label: (!row.value.was?.entrantId && row.value.was?.label) || `${words.side} not recorded`,
  },
  ...entrants.value.map(({ id, name }) => ({ value: id, label: name })),
])
const fates = Verdict.options.map((value) => ({ value, label: words.verdicts[value] }))
const level = computed(() => (isCooperative ? [] : levelWith(form.value.rows, row.value)))
const isShared = computed(() => level.value.some(({ tieBreak }) => tieBreak === row.value.tieBreak))
const hasWonTie = computed(
  () => level.value.length && level.value.every(({ tieBreak }) => tieBreak > row.value.tieBreak),
)

function typeScore({ target }: Event) {
  const { valueAsNumber } = target as HTMLInputElement
  setScore(form.value.rows, row.value, Number.isNaN(valueAsNumber) ? null : valueAsNumber)
}

/** A Survivor's fate and their place among the casualties are one fact, so they change together. */
function setFate(fate: Verdict) {
  row.value.fate = fate
  const [only, ...others] = characters.value
  if (!only || others.length) return
  const rest = form.value.casualties.filter((id) => id !== only.id)
  form.value.casualties = fate === 'loss' ? [...rest, only.id] : rest
}

const items = computed(() => [
  ...(seats.paired || isCooperative
    ? [
        {
          label: `Add a second ${words.side} for ${name.value}`,
          icon: CopyPlus,
          run: () => add(row.value.playerId),
        },
      ]
    : []),
  { label: 'Take off this result', icon: X, run: () => form.value.rows.splice(props.index, 1) },
])
</script>

<template>
  <div class="side" role="group" :aria-label="name">
    <div class="line">
      <b
        v-if="!isCooperative"
        class="place display"
        :data-first="row.score !== null && places[index] === 1"
      >
        {{ row.score === null ? '–' : ordinal(places[index] ?? 1) }}
      </b>
      <PlayerPicker
        v-if="isTracked"
        v-model="row.playerId"
        class="name"
        label="Player"
        hide-label
        nobody="A guest"
      />
      <b v-else class="name truncate" dir="auto">{{ name }}</b>
      <span v-if="isTracked" class="name truncate" dir="auto">{{ row.was?.label }}</span>
      <SelectField
        v-else-if="entrants.length"
        v-model="row.entrantId"
        class="name"
        :label="words.side"
        hide-label
        :options="picks"
      />
      <SelectField
        v-if="isCooperative"
        label="Fate"
        hide-label
        :options="fates"
        :model-value="row.fate"
        @update:model-value="setFate"
      />
      <label class="scored soft small">
        {{ words.score }}
        <input class="control score" type="number" step="1" :value="row.score" @input="typeScore" />
      </label>
      <span v-if="!isCooperative" class="tie">
        <AppButton v-if="isShared" @click="winTie(form.rows, row)">Wins the tie</AppButton>
        <AppButton v-else-if="hasWonTie" variant="quiet" @click="shareTie(form.rows, row)">
          Share it
        </AppButton>
      </span>
      <AppMenu v-if="!isTracked" :label="`More for ${name}`" :items="items" />
    </div>
    <CasualtyList
      v-if="characters.length > (isCooperative ? 1 : 0)"
      v-model="form.casualties"
      :characters="characters"
    />
  </div>
</template>

<style scoped>
.side {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}
.place {
  width: 2.5rem;
  color: var(--ink-soft);
  font-size: var(--text-l);
}
.place[data-first='true'] {
  color: var(--accent);
}
.name {
  flex: 1 1 8rem;
}
.scored {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
.score {
  color: var(--ink);
  font-size: var(--text-m);
  width: 6rem;
  font-weight: 600;
  text-align: center;
}
.tie {
  width: 8rem;
}
</style>

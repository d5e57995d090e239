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
import TextField from '../../ui/fields/TextField.vue'
import { levelWith, setScore, shareTie, winTie, type Row } from './result-form'
import type { useResultForm } from './use-result-form'

/** `isTracked`: the match was played in the app, so its sides and what they played are fixed. */
const props = defineProps<{
  result: ReturnType<typeof useResultForm>
  index: number
  isTracked: boolean
}>()
const { form, entrants, shownPlaces: places, ruled, nameOf, add } = props.result
const { words, isCooperative, seats } = useOpenCampaign().game
const row = defineModel<Row>({ required: true })
const name = computed(() => nameOf(row.value))
const own = computed(() => ruled.value[props.index] ?? {})
/** How far the score that was typed is from the rules' own. */
const adjustment = computed(() => {
  const { score } = row.value
  return score === null ? 0 : score - (own.value.score ?? score)
})

const picks = computed(() => [
  {
    value: null,
    label: (!row.value.was?.entrantId && row.value.was?.label) || `${words.side} unknown`,
  },
  ...entrants.value.map(({ id, name }) => ({ value: id, label: name })),
])
const fates = Verdict.options.map((value) => ({ value, label: words.verdicts[value] }))
const level = computed(() => (isCooperative ? [] : levelWith(form.value.rows, row.value)))
const isShared = computed(() => level.value.some(({ tieBreak }) => tieBreak === row.value.tieBreak))
const hasWonTie = computed(
  () => level.value.length && level.value.every(({ tieBreak }) => tieBreak > row.value.tieBreak),
)

function chooseEntrant(entrantId: string | null) {
  Object.assign(row.value, { entrantId, facts: null })
}

function typeScore({ target }: Event) {
  const { valueAsNumber } = target as HTMLInputElement
  row.value.adjustment = null
  setScore(form.value.rows, row.value, Number.isNaN(valueAsNumber) ? null : valueAsNumber)
}

function useOwnScore() {
  row.value.adjustment = 0
  setScore(form.value.rows, row.value, own.value.score ?? null)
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
      <b v-else-if="row.playerId" class="name truncate" dir="auto">{{ name }}</b>
      <TextField
        v-if="!row.playerId"
        v-model="row.guest"
        class="name"
        label="Guest’s name"
        hide-label
        placeholder="Guest’s name"
      />
      <span v-if="isTracked" class="name truncate" dir="auto">{{ own.label }}</span>
      <SelectField
        v-else-if="entrants.length"
        :model-value="row.entrantId"
        class="name"
        :label="words.side"
        hide-label
        :options="picks"
        @update:model-value="chooseEntrant"
      />
      <b v-if="isCooperative && own.verdict" class="fate">{{ words.verdicts[row.fate] }}</b>
      <SelectField
        v-else-if="isCooperative"
        v-model="row.fate"
        label="Fate"
        hide-label
        :options="fates"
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
    <p v-if="adjustment" class="row soft small sum">
      The rules give {{ own.score }}, so this is an adjustment of {{ adjustment > 0 ? '+' : '−'
      }}{{ Math.abs(adjustment) }}.
      <AppButton variant="quiet" @click="useOwnScore">Use {{ own.score }}</AppButton>
    </p>
    <p v-else-if="own.detail && !isCooperative" class="soft small sum" dir="auto">
      {{ own.detail }}
    </p>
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
.fate {
  width: 6rem;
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
.sum {
  justify-content: end;
  padding-block: var(--space-1);
  text-align: end;
}
.tie {
  width: 8rem;
}
</style>

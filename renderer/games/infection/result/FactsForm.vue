<script setup lang="ts">
import { computed } from 'vue'
import type { Facts, Played } from '@shared/core/facts'
import type { CampaignView } from '@shared/core/game'
import { partiesOf, type SurvivorFacts } from '@shared/games/infection/match/facts'
import type { Infection } from '@shared/games/infection/types'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { bound, optionsOf } from '@renderer/ui/fields/fields'
import NumberStepper from '@renderer/ui/fields/NumberStepper.vue'
import OptionalCount from '@renderer/ui/fields/OptionalCount.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

const FATES = optionsOf({ rescued: 'Rescued', alive: 'Alive', died: 'Died' })

const props = defineProps<{ played: Played<Infection, CampaignView<Infection>> }>()
const emit = defineEmits<{ change: [facts: Facts<Infection>] }>()
const parties = computed(() => partiesOf(props.played))
const rows = computed(() =>
  parties.value.flatMap((party, side) => party.map((one, index) => ({ ...one, side, index }))),
)
type Row = (typeof rows.value)[number]

/** A field that is emptied takes its fact away. */
const field = <Value,>({ side, index, own }: Row, part: keyof SurvivorFacts, shown: Value) =>
  bound(shown, (value) => {
    const next = { ...own, [part]: value }
    if (value === null) delete next[part]
    const party = (parties.value[side] ?? []).map((one) => one.own).with(index, next)
    emit('change', { sides: props.played.facts.sides.with(side, party), table: null })
  })
</script>

<template>
  <div class="stack">
    <p v-if="!played.state" class="soft small">Leave empty what nobody remembers.</p>
    <div
      v-for="row in rows"
      :key="`${row.side} ${row.index}`"
      class="row survivor"
      role="group"
      :aria-label="`What became of ${row.name}`"
    >
      <b class="truncate name">{{ row.name || `Survivor ${row.side + 1}` }}</b>
      <ChoiceGroup
        v-if="row.own.fate"
        label="Fate"
        :options="FATES"
        v-bind="field(row, 'fate', row.fate)"
      />
      <NumberStepper
        v-if="played.state"
        label="Kills"
        :max="999_999"
        v-bind="field(row, 'kills', row.own.kills ?? 0)"
      />
      <template v-else>
        <OptionalCount
          label="Goals achieved"
          :max="50"
          v-bind="field(row, 'goals', row.own.goals ?? null)"
        />
        <OptionalCount
          label="Secrets told"
          :max="50"
          v-bind="field(row, 'secrets', row.own.secrets ?? null)"
        />
      </template>
      <TextField
        v-if="row.fate === 'died'"
        class="grow"
        label="Killed by"
        v-bind="field(row, 'by', row.own.by ?? '')"
      />
    </div>
  </div>
</template>

<style scoped>
.survivor {
  align-items: end;
}
.name {
  width: 8rem;
  line-height: 44px;
}
</style>

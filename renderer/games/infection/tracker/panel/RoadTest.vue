<script setup lang="ts">
import { computed, ref } from 'vue'
import { z } from 'zod'
import { percent } from '@shared/core/odds'
import { Nudge, type Command } from '@shared/games/infection/match/commands'
import { isOneFromDeath } from '@shared/games/infection/match/rules/health'
import { byId, survivorOf } from '@shared/games/infection/match/lookups'
import { testOffers, type RoadOffers } from '@shared/games/infection/match/offers/kit'
import { useDraft } from '@renderer/kit/use-draft'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { refsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { appRoll, nudgeOptions } from '../../parts/choices'
import DicePad from '../../parts/DicePad.vue'
import KeyButton from '../../steps/KeyButton.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ road: RoadOffers }>()
const { state, rulings, play, name } = useJourney()
const picked = ref('')
const KINDS = [
  { value: 'nfa', label: 'NFA test' },
  { value: 'fa', label: 'FA test' },
  { value: 'hit', label: 'Take a hit' },
] as const
const Entry = z.object({
  kind: z.enum(KINDS.map(({ value }) => value)),
  purpose: z.string(),
  nudge: Nudge.nullable(),
  patient: z.string().nullable(),
  wantsToAvert: z.boolean(),
})
const entry = useDraft<z.infer<typeof Entry>>(
  'road test',
  () => ({ kind: 'nfa', purpose: '', nudge: null, patient: null, wantsToAvert: false }),
  Entry,
  { kind: 'field', dependsOn: 'match' },
)
const { kind, purpose, nudge, patient, wantsToAvert } = refsOf(entry.value)
const nudges = computed(() => [
  { value: null, label: 'No modifier' },
  ...nudgeOptions(rulings.value.modifier),
])
const stat = computed(() => (kind.value === 'fa' && !isAverting.value ? 'fa' : 'nfa'))
const isHit = computed(() => kind.value === 'hit' && !isAverting.value)
const isAverting = computed(() => wantsToAvert.value && props.road.averters.length > 0)
const rollers = computed(() =>
  (isAverting.value ? props.road.averters : props.road.testers).map((id) => ({
    id,
    ...testOffers(state.value, id, nudge.value, stat.value),
    diesOfAHit: isOneFromDeath(survivorOf(state.value, id), rulings.value),
  })),
)
const roller = computed(() => byId(rollers.value, picked.value) ?? rollers.value[0])
const options = computed(() =>
  rollers.value.map(({ id, succeed }) => ({
    value: id,
    label: name(id),
    chance: isHit.value ? '' : percent(succeed),
  })),
)
const patients = computed(() => {
  const ids = isAverting.value ? [] : (roller.value?.patients ?? [])
  return ids.map((id) => ({ value: id, label: `First Aid on ${name(id)}` }))
})

async function send(command: Command) {
  if (await play(command)) entry.reset()
}

function roll(die: number) {
  if (!roller.value) return
  const attempt = { who: roller.value.id, die, nudge: nudge.value }
  const to = roller.value.patients.find((id) => id === patient.value) ?? null
  if (isAverting.value) return send({ type: 'avert', ...attempt })
  return send({ type: 'test', ...attempt, to, stat: stat.value, purpose: purpose.value.trim() })
}

function step(key: string) {
  const index = rollers.value.findIndex((one) => one === roller.value)
  const next = index + (key === 'ArrowRight' ? 1 : -1)
  picked.value = rollers.value.at(next % rollers.value.length)?.id ?? ''
}
useKeys([{ keys: ['ArrowLeft', 'ArrowRight'], does: 'Pick who tests', run: step }])
</script>

<template>
  <div v-if="roller" class="test stack">
    <KeyButton
      v-if="road.averters.length"
      :text="isAverting ? 'Let the failure stand' : 'A companion tries to avert it'"
      letter="C"
      @press="wantsToAvert = !wantsToAvert"
    />
    <div v-if="!isAverting" class="row small">
      <SelectField v-model="kind" label="What happens" hide-label :options="KINDS" />
      <TextField
        v-model="purpose"
        class="grow"
        :label="isHit ? 'From what' : 'What for'"
        hide-label
        :placeholder="isHit ? 'From what? All will see it' : 'What for? All will see it'"
        :maxlength="200"
      />
    </div>
    <ChoiceGroup
      v-slot="{ option }"
      :model-value="roller.id"
      :label="
        isAverting ? `Who tries to avert ${name(state.test?.first.who ?? null)}’s failure?` : 'Who?'
      "
      :hide-label="!isAverting"
      class="who"
      :options="options"
      @update:model-value="picked = $event"
    >
      <bdi class="truncate">{{ option.label }}</bdi>
      <span class="chance">{{ options.find(({ value }) => value === option.value)?.chance }}</span>
    </ChoiceGroup>
    <template v-if="isHit">
      <AppNotice v-if="roller.diesOfAHit" tone="bad">
        This would kill {{ name(roller.id) }}.
      </AppNotice>
      <AppButton @click="send({ type: 'take-hit', who: roller.id, by: purpose.trim() })">
        {{ name(roller.id) }} takes a hit
      </AppButton>
    </template>
    <DicePad v-if="!isHit" :label="`${name(roller.id)} rolled`" ends-step @roll="roll" />
    <div v-if="!isHit" class="row small">
      <KeyButton text="Roll it" letter="T" @press="roll(appRoll())" />
      <SelectField v-model="nudge" class="grow" label="Modifier" hide-label :options="nudges" />
      <SelectField
        v-if="patients.length"
        v-model="patient"
        class="grow"
        label="First Aid"
        hide-label
        :options="[{ value: null, label: 'Not First Aid' }, ...patients]"
      />
    </div>
  </div>
</template>

<style scoped>
.test {
  gap: var(--space-2);
  padding-block: var(--space-2);
  border-block: 1px solid var(--line);
}

.who :deep(.choice) {
  flex: 1 1 auto;
  max-width: 12.5rem;
}

.chance {
  flex: none;
}
</style>

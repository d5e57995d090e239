<script setup lang="ts">
import { computed, ref } from 'vue'
import { z } from 'zod'
import { percent } from '@shared/core/odds'
import { Nudge, type Command } from '@shared/games/infection/match/commands'
import { nudgeOptions } from '@shared/games/infection/match/offers/dice'
import { avertOffers, hitOffers, testOffers } from '@shared/games/infection/match/offers/road'
import { useDraft } from '@renderer/kit/use-draft'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { refsOf } from '@renderer/ui/fields/fields'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { appRoll } from '../../parts/choices'
import DicePad from '../../parts/DicePad.vue'
import KeyButton from '../../steps/KeyButton.vue'
import { useJourney } from '../use-journey'

const emit = defineEmits<{ done: [] }>()
const { state, rulings, play, name } = useJourney()
const picked = ref('')
const KINDS = [
  { value: 'nfa', label: 'NFA test' },
  { value: 'fa', label: 'FA test' },
  { value: 'hit', label: 'Take a hit' },
] as const
const Form = z.object({
  kind: z.enum(KINDS.map(({ value }) => value)),
  purpose: z.string(),
  nudge: Nudge.nullable(),
  patient: z.string().nullable(),
  wantsToAvert: z.boolean(),
})
const form = useDraft<z.infer<typeof Form>>(
  'road test',
  () => ({ kind: 'nfa', purpose: '', nudge: null, patient: null, wantsToAvert: false }),
  Form,
  { kind: 'field', dependsOn: 'match' },
)
const { kind, purpose, nudge, patient, wantsToAvert } = refsOf(form.value)
const kinds = computed(() => KINDS.filter(({ value }) => value !== 'hit' || !state.value.fight))
const nudges = computed(() => [
  { value: null, label: 'No modifier' },
  ...nudgeOptions(rulings.value.modifier),
])
const averters = computed(() => avertOffers(state.value, nudge.value))
const isAverting = computed(() => wantsToAvert.value && averters.value.length > 0)
const offers = computed(() => {
  if (isAverting.value) return averters.value
  const text = purpose.value.trim()
  if (kind.value === 'hit') return hitOffers(state.value, text, rulings.value)
  return testOffers(state.value, kind.value, nudge.value, text)
})
const offerFor = (who: string) => offers.value.find(({ command }) => command.who === who)
const offer = computed(() => offerFor(picked.value) ?? offers.value[0])
const isHit = computed(() => offer.value?.command.type === 'take-hit')
const patients = computed(() =>
  offer.value && 'patients' in offer.value ? offer.value.patients : [],
)

function chanceOf(who: string): string {
  const one = offerFor(who)
  return one && 'chance' in one ? percent(one.chance) : ''
}

async function send(command: Command) {
  if (!(await play(command))) return
  form.reset()
  emit('done')
}

function roll(die: number) {
  const command = offer.value?.command
  const to = patients.value.find(({ value }) => value === patient.value)?.value ?? null
  if (command?.type === 'avert') void send({ ...command, die })
  if (command?.type === 'test') void send({ ...command, die, to })
}

function step(key: string) {
  const index = offers.value.findIndex((one) => one === offer.value)
  const next = index + (key === 'ArrowRight' ? 1 : -1)
  picked.value = offers.value.at(next % offers.value.length)?.command.who ?? ''
}
useKeys([{ keys: ['ArrowLeft', 'ArrowRight'], does: 'Pick who tests', run: step }])
</script>

<template>
  <div v-if="offer" class="test stack">
    <KeyButton
      v-if="averters.length"
      :text="isAverting ? 'Let the failure stand' : 'A companion tries to avert it'"
      letter="C"
      @press="wantsToAvert = !wantsToAvert"
    />
    <div v-if="!isAverting" class="row small">
      <SelectField v-model="kind" label="What happens" hide-label :options="kinds" />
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
      :model-value="offer.command.who"
      :label="
        isAverting ? `Who tries to avert ${name(state.test?.first.who ?? null)}’s failure?` : 'Who?'
      "
      :hide-label="!isAverting"
      class="who"
      :options="offers.map(({ command, label }) => ({ value: command.who, label }))"
      @update:model-value="picked = $event"
    >
      <bdi class="name">{{ option.label }}</bdi>
      <span class="chance">{{ chanceOf(option.value) }}</span>
    </ChoiceGroup>
    <template v-if="'isFatal' in offer">
      <AppNotice v-if="offer.isFatal" tone="bad">This would kill {{ offer.label }}.</AppNotice>
      <AppButton @click="send(offer.command)">{{ offer.label }} takes a hit</AppButton>
    </template>
    <DicePad v-if="!isHit" :label="`${offer.label} rolled`" ends-step @roll="roll" />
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
  max-width: 14rem;
  padding: 0 var(--space-2);
}
.name {
  max-height: 2.3em;
  overflow: hidden;
  line-height: 1.15;
}

.chance {
  flex: none;
}
@media (height < 750px) {
  .test {
    gap: var(--space-1);
  }
}
</style>

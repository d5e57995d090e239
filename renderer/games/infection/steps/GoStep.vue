<script setup lang="ts">
import { createReusableTemplate } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import { isAllowed, type Offer } from '@shared/core/offer'
import type { StatName } from '@shared/games/infection/data/rolls'
import type { Range } from '@shared/games/infection/data/weapons'
import type { Command } from '@shared/games/infection/match/commands'
import type { GoOffer } from '@shared/games/infection/match/offers/attack'
import type { GoOffers } from '@shared/games/infection/match/offers/go'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { GO_STATS } from '../parts/choices'
import { noAim, type Aim } from './aim'
import AttackStep from './AttackStep.vue'
import KeyButton from './KeyButton.vue'
import MainButton from './MainButton.vue'
import NfaStep from './NfaStep.vue'

/** A Survivor's go: which stat a free go uses, where it ends, and then the attack or other use. */
const props = defineProps<{ offers: GoOffers }>()
const emit = defineEmits<{ take: [offer: Offer<Command>] }>()
defineSlots<{ search?(props: { offer: GoOffer }): unknown }>()
const aim = defineModel<Aim>('aim', { default: noAim })
const [DefineCancel, CancelButton] = createReusableTemplate()

const isFree = computed(() => props.offers.fa.length > 0 && props.offers.nfa.length > 0)
const freeStat = ref<StatName>('fa')
const stat = computed(() => (isFree.value ? freeStat.value : props.offers.fa.length ? 'fa' : 'nfa'))
const places = computed(() => props.offers[stat.value])
const wanted = ref<Range>()
const placeAt = (range?: Range) => places.value.find((one) => one.range === range)
const usual = computed(() => props.offers[stat.value === 'nfa' ? 'advisedRange' : 'range'])
const place = computed(() => placeAt(wanted.value) ?? placeAt(usual.value))

// One go follows another in the same controls, since making them anew would slow each tap.
const go = computed(() => `${props.offers.round} ${props.offers.who}`)
watch(go, () => {
  freeStat.value = 'fa'
  wanted.value = undefined
  if (!isEqual(aim.value, noAim())) aim.value = noAim()
})

function move(key: string) {
  const index = places.value.findIndex((one) => one === place.value)
  wanted.value = places.value[index + (key === 'ArrowRight' ? 1 : -1)]?.range ?? wanted.value
}

useKeys(() => [
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    does: 'Move one range',
    disabled: places.value.length < 2,
    run: move,
  },
  {
    keys: ['d'],
    does: 'Switch between FA and NFA',
    disabled: !isFree.value,
    run: () => (freeStat.value = stat.value === 'fa' ? 'nfa' : 'fa'),
  },
])
</script>

<template>
  <KeyButton
    v-if="place && isAllowed(offers.painkillers)"
    :text="offers.painkillers.label"
    about="Untick your worst box. It is still your go."
    letter="P"
    @press="emit('take', offers.painkillers)"
  />
  <ChoiceGroup
    v-if="isFree"
    v-model="freeStat"
    label="Use the free go for"
    hide-label
    :options="GO_STATS"
  />
  <ChoiceGroup
    v-if="places.length > 1"
    :model-value="place?.range"
    :label="stat === 'fa' ? 'Move after the attack' : 'Move first'"
    :options="places.map(({ range, label }) => ({ value: range, label }))"
    @update:model-value="wanted = $event"
  />
  <p v-if="offers.hindrance" class="soft small">{{ offers.hindrance }}</p>
  <DefineCancel>
    <KeyButton
      v-if="isAllowed(offers.cancel)"
      :text="offers.cancel.label"
      :about="`Give up your success, to void those of ${offers.toCome}.`"
      letter="X"
      @press="emit('take', offers.cancel)"
    />
  </DefineCancel>
  <template v-if="!place">
    <template v-if="isAllowed(offers.painkillers)">
      <p>Painkillers can be taken even so. They untick one box, and are then used up.</p>
      <KeyButton :text="offers.pass.label" letter="N" @press="emit('take', offers.pass)" />
      <MainButton :text="offers.painkillers.label" @press="emit('take', offers.painkillers)" />
    </template>
    <MainButton v-else :text="offers.pass.label" @press="emit('take', offers.pass)" />
    <div class="row"><CancelButton /></div>
  </template>
  <AttackStep
    v-else-if="stat === 'fa'"
    v-model:aim="aim"
    :offers="place.attacks"
    @take="emit('take', $event)"
  >
    <CancelButton />
  </AttackStep>
  <NfaStep v-else :key="go" v-model:aim="aim" :uses="place.uses" @take="emit('take', $event)">
    <template #search="{ offer }"><slot name="search" :offer="offer" /></template>
    <CancelButton />
  </NfaStep>
</template>

<script setup lang="ts">
import { computed, ref } from 'vue'
import { RANGES, type Range } from '@shared/games/infection/data/weapons'
import type { Use } from '@shared/games/infection/match/commands'
import type { SurvivorGoOffers } from '@shared/games/infection/match/offers/kit'
import type { StatName } from '@shared/games/infection/match/rules/checks'
import type { InFight } from '@shared/games/infection/match/state'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { GO_STATS, moveOptions } from '../parts/choices'
import KeyButton from './KeyButton.vue'
import MainButton from './MainButton.vue'
import { useJourney } from '../tracker/use-journey'
import AttackChoices from './AttackStep.vue'
import NfaChoices from './NfaStep.vue'

const props = defineProps<{ state: InFight; go: SurvivorGoOffers }>()
const { play } = useJourney()
const isFree = computed(() => props.go.stats.length > 1)
const freeStat = ref<StatName>(props.go.weapons.length ? 'fa' : 'nfa')
const stat = computed(() => (isFree.value ? freeStat.value : props.go.stats[0]))
const moves = computed(() => (stat.value ? props.go.moves[stat.value] : []))
const wanted = ref<Range>()
const moveTo = computed(() => moves.value.find((range) => range === wanted.value) ?? null)
const destination = computed(() => moveTo.value ?? props.go.range)
const places = computed(() => {
  const { range } = props.go
  return moveOptions(
    RANGES.filter((one) => one === range || moves.value.includes(one)),
    range,
  )
})

function take(use: Use) {
  const { round, who } = props.go
  return play({ type: 'go', round, who, moveTo: use.type === 'cancel' ? null : moveTo.value, use })
}

function step(key: string) {
  const index = places.value.findIndex(({ value }) => value === destination.value)
  wanted.value = places.value[index + (key === 'ArrowRight' ? 1 : -1)]?.value ?? wanted.value
}

useKeys(() => [
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    does: 'Move one range',
    disabled: !moves.value.length,
    run: step,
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
    v-if="go.mayTakePainkillers"
    text="Take Painkillers"
    letter="P"
    @press="play({ type: 'painkillers', who: go.who })"
  />
  <MainButton v-if="!stat" text="Carry on" @press="take({ type: 'pass' })" />
  <template v-else>
    <ChoiceGroup
      v-if="isFree"
      v-model="freeStat"
      label="Use the free go for"
      hide-label
      :options="GO_STATS"
    />
    <ChoiceGroup
      v-if="moves.length"
      :model-value="destination"
      :label="stat === 'fa' ? 'Move after the attack' : 'Move first'"
      :options="places"
      @update:model-value="wanted = $event"
    />
    <p v-else-if="go.weapons.length" class="soft small">
      The Horde’s roll was better, so there is no move.
    </p>
    <component
      :is="stat === 'fa' ? AttackChoices : NfaChoices"
      :state="state"
      v-bind="stat === 'fa' ? { go } : { who: go.who, range: destination }"
      :take="take"
    >
      <KeyButton
        v-if="go.mayCancel"
        text="Cancel the rest"
        letter="X"
        @press="take({ type: 'cancel' })"
      />
    </component>
  </template>
</template>

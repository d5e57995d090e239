<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Range } from '@shared/games/infection/data/weapons'
import type { Use } from '@shared/games/infection/match/commands'
import type { PhoneGo } from '@shared/games/infection/phone/go'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { GO_STATS, moveOptions } from '../parts/choices'
import OtherUses from './OtherUses.vue'
import OwnAttack from './OwnAttack.vue'

const props = defineProps<{ go: PhoneGo }>()
const { play } = usePhone<Infection>()

const freeStat = ref<'fa' | 'nfa'>('fa')
const attack = computed(() =>
  freeStat.value === 'fa' || !props.go.others.length ? props.go.attack : null,
)
const places = computed(() => attack.value?.places ?? props.go.others.map(({ place }) => place))
const wanted = ref<Range>()
const place = computed(() => places.value.find((one) => one === wanted.value) ?? props.go.range)
const uses = computed(() => props.go.others.find((one) => one.place === place.value)?.uses)

function take(use: Use) {
  const { round, who, range } = props.go
  const moveTo = use.type === 'cancel' || place.value === range ? null : place.value
  void play('Your go', { type: 'go', round, who, moveTo, use })
}
</script>

<template>
  <AppButton
    v-if="go.mayTakePainkillers"
    class="explained"
    @click="play('Take Painkillers', { type: 'painkillers', who: go.who })"
  >
    Take Painkillers
    <small>Untick your worst box. It is still your go.</small>
  </AppButton>
  <ChoiceGroup
    v-if="go.attack && go.others.length"
    v-model="freeStat"
    label="Use the free go for"
    :options="GO_STATS"
  />
  <ChoiceGroup
    v-if="places.length > 1"
    :model-value="place"
    :label="attack ? 'Move after the attack' : 'Move first'"
    :options="moveOptions(places, go.range)"
    @update:model-value="wanted = $event"
  />
  <OwnAttack v-if="attack" :attack="attack" @use="take" />
  <OtherUses v-else-if="uses" :key="place" :uses="uses" @use="take" />
  <AppButton v-else variant="primary" large @click="take({ type: 'pass' })">Carry on</AppButton>
  <AppButton v-if="go.mayCancel" class="explained" @click="take({ type: 'cancel' })">
    Cancel the rest
    <small>Give up your success, to void every success still to come in this Round.</small>
  </AppButton>
</template>

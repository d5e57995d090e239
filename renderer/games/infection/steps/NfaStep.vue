<script setup lang="ts">
import { computed, ref } from 'vue'
import { byId } from '@shared/core/by-id'
import type { GoOffer } from '@shared/games/infection/match/offers/attack'
import { withUse } from '@shared/games/infection/match/offers/fill-in'
import type { NfaUse } from '@shared/games/infection/match/offers/nfa'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import type { Aim } from './aim'
import AttackStep from './AttackStep.vue'
import ChoiceButtons from './ChoiceButtons.vue'
import KeyButton from './KeyButton.vue'
import MainButton from './MainButton.vue'
import { isOnPhone } from './on-phone'

/** What an NFA success can do. The `search` slot is for the Infected player to say what is found. */
const props = defineProps<{ uses: NfaUse[] }>()
const emit = defineEmits<{ take: [offer: GoOffer] }>()
const aim = defineModel<Aim>('aim', { required: true })
const onPhone = isOnPhone()
const openedId = ref<string>()
const opened = computed(() => byId(props.uses, openedId.value))
const first = computed(() => opened.value?.offers[0])
const staysOut = ref<Record<string, boolean>>({})

/** The offer that one tap takes. A phone leaves Big Equipment's details as they are offered. */
function onlyOffer({ offers, attacks, riders }: NfaUse): GoOffer | undefined {
  const use = offers[0]?.command.use
  const hasDetails = (use?.type === 'search' && !use.isAsking) || riders.length > 0
  const opens = offers.length > 1 || attacks.length > 0 || (hasDetails && !onPhone)
  return opens ? undefined : offers[0]
}

const buttons = computed(() =>
  props.uses.map((use) => {
    const only = onlyOffer(use)
    const detail = use.offers.length > 1 ? undefined : use.offers[0]?.label
    return {
      label: only ? use.label : `${use.label}…`,
      hint: detail === use.label ? undefined : detail,
      about: use.about,
      run: () => (only ? emit('take', { ...only, label: use.label }) : (openedId.value = use.id)),
    }
  }),
)

function take(offer: GoOffer) {
  const riders = (opened.value?.riders ?? [])
    .map(({ id }) => id)
    .filter((id) => !staysOut.value[id])
  emit('take', { ...offer, command: withUse(offer.command, { riders }) })
}
</script>

<template>
  <template v-if="opened && first">
    <div class="row">
      <h3 class="grow">{{ opened.label }}</h3>
      <KeyButton text="Back" letter="B" @press="openedId = undefined" />
    </div>
    <AttackStep
      v-if="opened.attacks.length"
      v-model:aim="aim"
      :offers="opened.attacks"
      @take="emit('take', $event)"
    />
    <template v-else-if="first.command.use.type === 'equipment'">
      <CheckField
        v-for="{ id, name } in opened.riders"
        :key="id"
        :model-value="!staysOut[id]"
        :label="`${name} gets in too`"
        @update:model-value="staysOut[id] = !$event"
      />
      <MainButton :text="opened.label" @press="take(first)" />
    </template>
    <div v-else-if="opened.id === 'search'" class="row">
      <slot name="search" :offer="first" />
      <KeyButton text="Finds nothing" letter="N" @press="take(first)" />
    </div>
    <ChoiceButtons
      v-else
      :style="onPhone && { '--choice-width': '8rem' }"
      :choices="opened.offers.map((one) => ({ label: one.label, run: () => take(one) }))"
    />
  </template>
  <template v-else>
    <ChoiceButtons :choices="buttons" />
    <div class="row"><slot /></div>
  </template>
</template>

<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import type { CommandOf, Telling } from '@shared/games/infection/match/commands'
import type { RevelationOffer } from '@shared/games/infection/match/offers/revelation'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import TellingStep from '../steps/TellingStep.vue'

/** With `shield`, the slot is a companion's, who takes a hit whether it is used or refused. */
const props = defineProps<{
  offer: RevelationOffer
  shield?: { command: CommandOf<'shield'> } | null
}>()
const { play, newId } = usePhone<Infection>()
const step = useTemplateRef('step')
const text = useLocalStorage(`${props.offer.command.who}/telling`, '', { writeDefaults: false })
// A secret that was typed before a reload stays chosen.
const secretId = ref(text.value ? null : (props.offer.secrets[0]?.id ?? null))
const cost = ref<Telling['cost']>('isolated')

async function tell() {
  const { label } = props.offer
  const { command } = props.shield ?? props.offer
  const telling = step.value?.telling(newId())
  if (telling && (await play(label, { ...command, telling }))) text.value = ''
}
</script>

<template>
  <TellingStep
    ref="step"
    v-model:secret-id="secretId"
    v-model:text="text"
    v-model:cost="cost"
    :offer="offer"
  />
  <AppButton variant="primary" large @click="tell">{{ offer.label }}</AppButton>
  <AppButton v-if="shield" @click="play('Refusing the slot', shield.command)">
    Refuse, and stay
  </AppButton>
</template>

<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { isEqual } from '@shared/core/is-equal'
import type { DieRef } from '@shared/games/infection/match/commands'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { digitOf } from '@renderer/ui/input/key-meanings'
import { appRoll } from '../../parts/choices'
import DicePad from '../../parts/DicePad.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ start?: DieRef }>()
const { dice, submit, close } = useJourney()
const tapped = dice.value.findIndex((one) => isEqual(one.ref, props.start))
const index = ref(Math.max(0, tapped))
const die = computed(() => dice.value[index.value])
const options = computed(() =>
  dice.value.map(({ owner, purpose, value }, place) => ({
    value: place,
    label: `${owner} ${purpose}: ${value}`,
  })),
)
const offers = computed(() => die.value?.offers ?? [])
const payers = computed(() =>
  offers.value.map(({ command, label }) => ({ value: command.who, label })),
)
const who = ref<string | null>(null)
const pad = useTemplateRef('pad')

async function turn(value: number) {
  const offer = offers.value.find(({ command }) => command.who === who.value)
  if (!offer) return
  await submit({ ...offer.command, value })
  close()
}
</script>

<template>
  <AppDialog
    title="Correct or re-roll a die"
    @close="close"
    @keydown="pad?.press(digitOf($event) ?? '')"
  >
    <ChoiceGroup v-model="index" label="Die" :options="options" />
    <ChoiceGroup v-model="who" label="Who spends a re-roll?" :options="payers" />
    <p v-if="payers.length < 2" class="soft small">
      Nobody has one. Achieving a Personal Goal earns it.
    </p>
    <DicePad v-if="die" ref="pad" label="It now shows" :sides="die.sides" ends-step @roll="turn" />
    <template #actions>
      <AppButton
        variant="primary"
        :disabled="!die || !who"
        autofocus
        @click="turn(appRoll(die?.sides))"
      >
        Roll it
      </AppButton>
    </template>
  </AppDialog>
</template>

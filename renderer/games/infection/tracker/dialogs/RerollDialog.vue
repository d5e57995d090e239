<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { DieRef } from '@shared/games/infection/match/commands'
import { survivorOf } from '@shared/games/infection/match/lookups'
import { isSameDie } from '@shared/games/infection/match/rules/table-dice'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { digitOf } from '@renderer/ui/input/key-meanings'
import { appRoll } from '../../parts/choices'
import DicePad from '../../parts/DicePad.vue'
import { useJourney } from '../use-journey'

const props = defineProps<{ start?: DieRef }>()
const { state, offered, submit, close } = useJourney()
const dice = computed(() => offered.value.dice)
const tapped = dice.value.findIndex((one) => props.start && isSameDie(one.ref, props.start))
const index = ref(Math.max(0, tapped))
const die = computed(() => dice.value[index.value])
const options = computed(() =>
  dice.value.map(({ owner, purpose, value }, place) => ({
    value: place,
    label: `${owner} ${purpose}: ${value}`,
  })),
)
const payers = computed(() => [
  { value: null, label: 'Nobody: it was mistyped' },
  ...offered.value.payers.map((id) => {
    const { label, rerolls } = survivorOf(state.value, id)
    return { value: id, label: `${label} (has ${rerolls})` }
  }),
])
const who = ref<string | null>(null)
const pad = useTemplateRef('pad')

async function turn(value: number) {
  if (!die.value) return
  await submit({ type: 'reroll', who: who.value, die: die.value.ref, value })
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

<script setup lang="ts">
import { computed, ref } from 'vue'
import { filledIn } from '@shared/games/infection/match/offers/fill-in'
import type { OwnSurvivor } from '@shared/games/infection/phone/side'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import { appRoll } from '../parts/choices'
import DicePad from '../parts/DicePad.vue'
import ChoiceButtons from '../steps/ChoiceButtons.vue'
import HelpingRolls from '../steps/HelpingRolls.vue'
import OwnTelling from './OwnTelling.vue'
import { useTake } from './use-take'

/** What a Survivor may do without being asked, each kind folded away. */
const props = defineProps<{ survivor: OwnSurvivor }>()
const take = useTake()
const fight = computed(() => props.survivor.fight)
const lists = computed(() =>
  [
    { title: 'Take a hit for a companion', offers: fight.value?.stepIns ?? [] },
    { title: 'Use or hand over kit', offers: props.survivor.kit },
  ].filter(({ offers }) => offers.length),
)
const picked = ref('')
const reroll = computed(() => {
  const { rerolls } = props.survivor
  return rerolls.find(({ label }) => label === picked.value) ?? rerolls[0]
})
const turn = (value: number) => reroll.value && take(filledIn(reroll.value, { value }))
</script>

<template>
  <details v-if="fight?.telling && !fight.isDoomed && !fight.shield">
    <summary>Tell a secret, and leave the Fight</summary>
    <div class="stack"><OwnTelling :offer="fight.telling" /></div>
  </details>
  <details v-if="reroll">
    <summary>Spend a re-roll</summary>
    <div class="stack">
      <SelectField
        :model-value="reroll.label"
        label="Which die?"
        :options="survivor.rerolls.map(({ label }) => ({ value: label, label }))"
        @update:model-value="picked = $event"
      />
      <DicePad label="It now shows" :sides="reroll.sides" ends-step @roll="turn" />
      <AppButton @click="turn(appRoll(reroll.sides))">Roll it again</AppButton>
    </div>
  </details>
  <details v-if="survivor.tests.length">
    <summary>Roll a test</summary>
    <div class="stack"><HelpingRolls :offers="survivor.tests" @take="take" /></div>
  </details>
  <details v-for="{ title, offers } in lists" :key="title">
    <summary>{{ title }}</summary>
    <ChoiceButtons :choices="offers.map((one) => ({ ...one, run: () => take(one) }))" />
  </details>
</template>

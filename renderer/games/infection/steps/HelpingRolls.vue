<script setup lang="ts">
import { BriefcaseMedical, Dices, LifeBuoy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { percent } from '@shared/core/odds'
import type { RoadRoll as Roll } from '@shared/games/infection/director/offers'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import KeyButton from './KeyButton.vue'
import RoadRoll from './RoadRoll.vue'

/**
 * Rolls that may be made unasked, with one button for the best of each kind. The slot shows until
 * one is chosen, and `isLesser` tells it that an advised roll has the main button.
 */
const props = defineProps<{ offers: Roll[] }>()
const emit = defineEmits<{ take: [offer: Roll] }>()
defineSlots<{ default?(props: { isLesser: boolean }): unknown }>()
const label = ref<string>()
const chosen = computed(() => props.offers.find((one) => one.label === label.value))
const advised = computed(() => props.offers.find(({ isAdvised }) => isAdvised))

function kindOf({ command, label }: Roll) {
  if (command.type === 'avert') return { name: 'avert', icon: LifeBuoy }
  return command.to ? { name: 'first-aid', icon: BriefcaseMedical } : { name: label, icon: Dices }
}
const alike = (offer: Roll) => props.offers.filter((one) => kindOf(one).name === kindOf(offer).name)
const buttons = computed(() =>
  props.offers.filter((one) => alike(one)[0] === one && (!one.isAdvised || alike(one).length > 1)),
)
const withChance = ({ label, chance }: Roll) => `${label} (${percent(chance)})`

function take(offer: Roll) {
  label.value = undefined
  emit('take', offer)
}
</script>

<template>
  <template v-if="chosen">
    <div class="row">
      <SelectField
        v-if="alike(chosen).length > 1"
        v-model="label"
        class="grow"
        label="Who rolls"
        hide-label
        :options="alike(chosen).map((one) => ({ value: one.label, label: withChance(one) }))"
      />
      <h3 v-else class="grow">{{ chosen.label }}</h3>
      <KeyButton text="Back" letter="B" @press="label = undefined" />
    </div>
    <p v-if="chosen.command.type === 'avert'" class="small">
      A success takes the token back. A failure makes it two, and a Fight starts at once.
    </p>
    <RoadRoll :offer="chosen" text="Roll it" @take="take" />
  </template>
  <template v-else>
    <RoadRoll v-if="advised" :offer="advised" :text="withChance(advised)" @take="take" />
    <div v-if="buttons.length" class="row">
      <AppButton
        v-for="one in buttons"
        :key="one.label"
        :icon="kindOf(one).icon"
        @click="label = one.label"
      >
        {{ one.isAdvised ? 'Other First Aid…' : withChance(one) }}
      </AppButton>
    </div>
    <slot :is-lesser="!!advised" />
  </template>
</template>

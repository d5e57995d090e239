<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { percent } from '@shared/core/odds'
import type { OwnSurvivor } from '@shared/games/infection/phone/side'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { appRoll, GO_STATS } from '../parts/choices'
import DicePad from '../parts/DicePad.vue'

const props = defineProps<{ roll: NonNullable<OwnSurvivor['roll']> }>()
const { play } = usePhone<Infection>()

const stat = ref(props.roll.stat)
const wanted = ref(props.roll.target)
const target = computed(
  () => props.roll.targets.find(({ value }) => value === wanted.value)?.value ?? props.roll.target,
)
const chosen = computed(() => props.roll.stats.find(({ value }) => value === stat.value))

function send(die: number | null) {
  const { who, round } = props.roll
  const label = die === null ? 'No roll' : `Your roll of ${die}`
  void play(label, { type: 'declare', who, round, stat: stat.value, target: target.value, die })
}
</script>

<template>
  <ChoiceGroup
    v-if="roll.stats.length > 1"
    v-model="stat"
    label="Declare"
    hide-label
    :options="GO_STATS"
  />
  <ChoiceGroup
    v-if="stat === 'fa' && roll.targets.length > 1"
    :model-value="target"
    label="Target"
    :options="roll.targets"
    @update:model-value="wanted = $event"
  />
  <p v-if="chosen" class="small">
    <b v-if="chosen.isUseless">No weapon of yours works at this range.</b>
    {{ chosen.needs }} or under succeeds ({{ percent(chosen.chance) }}), and higher is better.
  </p>
  <DicePad label="Your d10 rolled" ends-step @roll="send" />
  <div class="thumbs">
    <AppButton v-if="roll.round === null" large @click="send(null)">No roll</AppButton>
    <AppButton variant="primary" large :icon="Dices" @click="send(appRoll())">
      Roll for me
    </AppButton>
  </div>
</template>

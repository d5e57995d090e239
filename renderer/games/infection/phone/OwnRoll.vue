<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { percent } from '@shared/core/odds'
import type { DeclareOffer } from '@shared/games/infection/match/offers/roll'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import { appRoll, GO_STATS } from '../parts/choices'
import DicePad from '../parts/DicePad.vue'

const props = defineProps<{ offer: DeclareOffer }>()
const { play } = usePhone<Infection>()

const stat = ref(props.offer.command.stat)
const wanted = ref<string | null>(null)
const target = computed(() => {
  const { targets, command } = props.offer
  return targets.find(({ value }) => value === wanted.value)?.value ?? command.target
})
const chosen = computed(() => props.offer.rolls.find((roll) => roll.stat === stat.value))

function send(die: number | null) {
  const label = die === null ? 'No roll' : `Your roll of ${die}`
  void play(label, { ...props.offer.command, stat: stat.value, target: target.value, die })
}
</script>

<template>
  <ChoiceGroup
    v-if="offer.rolls.length > 1"
    v-model="stat"
    label="Declare"
    hide-label
    :options="GO_STATS"
  />
  <ChoiceGroup
    v-if="stat === 'fa' && offer.targets.length > 1"
    :model-value="target"
    label="Target"
    :options="offer.targets"
    @update:model-value="wanted = $event"
  />
  <p v-if="chosen" class="small">
    <b v-if="chosen.isUnarmed">No weapon of yours works at this range.</b>
    {{ chosen.needs }} or under succeeds ({{ percent(chosen.succeed) }}), and higher is better.
  </p>
  <DicePad label="Your d10 rolled" ends-step @roll="send" />
  <div class="thumbs">
    <AppButton v-if="offer.command.round === null" large @click="send(null)">No roll</AppButton>
    <AppButton variant="primary" large :icon="Dices" @click="send(appRoll())">
      Roll for me
    </AppButton>
  </div>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { readRating } from '@shared/games/infection/data/weapons'
import { killDieLabel, withRestRolled } from './choices'
import DicePad from './DicePad.vue'

/** Takes real kill dice, and the last makes the attack. The slot's `rollRest` has the app roll. */
const props = defineProps<{ rating: string; entered: number[] }>()
const emit = defineEmits<{ 'update:entered': [dice: number[]]; rolled: [dice: number[]] }>()
const roll = computed(() => readRating(props.rating))
const rollRest = () => emit('rolled', withRestRolled(roll.value, props.entered))

function enter(die: number) {
  const dice = [...props.entered, die]
  const isLast = dice.length === roll.value.dice
  emit('update:entered', isLast ? [] : dice)
  if (isLast) emit('rolled', dice)
}
</script>

<template>
  <DicePad
    v-if="roll.dice"
    :label="killDieLabel(roll.dice, entered)"
    :sides="roll.sides"
    :ends-step="entered.length + 1 === roll.dice"
    @roll="enter"
  />
  <slot
    :has-dice="roll.dice > 0"
    :text="roll.dice ? `Attack and roll ${rating}` : `Attack for ${rating}`"
    :roll-rest="rollRest"
  />
</template>

<script setup lang="ts">
import { z } from 'zod'
import { useEntry } from '@renderer/kit/use-match-draft'
import KillPad from '../../parts/KillPad.vue'
import KeyButton from '../KeyButton.vue'
import MainButton from '../MainButton.vue'

/** Real dice, the app's or none: whichever is tapped also makes the attack. */
const props = defineProps<{ rating: string }>()
const emit = defineEmits<{ rolled: [dice: number[]] }>()
const entered = useEntry<number[]>(`kill dice/${props.rating}`, () => [], z.array(z.int())).value
</script>

<template>
  <KillPad
    v-slot="{ hasDice, text, rollRest }"
    v-model:entered="entered"
    :rating="rating"
    @rolled="emit('rolled', $event)"
  >
    <div class="row">
      <KeyButton
        v-if="hasDice"
        text="Attack, skip the dice"
        letter="S"
        @press="emit('rolled', [])"
      />
      <slot />
    </div>
    <MainButton :text="text" @press="rollRest" />
  </KillPad>
</template>

<script setup lang="ts">
import { z } from 'zod'
import { useDraft } from '@renderer/kit/use-draft'
import KillPad from '../parts/KillPad.vue'
import KeyButton from './KeyButton.vue'
import MainButton from './MainButton.vue'

/** Real dice, the app's or none: whichever is tapped also makes the attack. */
const props = defineProps<{ rating: string }>()
const emit = defineEmits<{ rolled: [dice: number[]] }>()
const entered = useDraft<number[]>(`kill dice/${props.rating}`, [], z.array(z.int()), {
  kind: 'field',
  dependsOn: 'match',
}).value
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

<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import KillPad from '../parts/KillPad.vue'

/** Real dice or the phone's: the last one also makes the attack. */
defineProps<{ rating: string }>()
const emit = defineEmits<{ rolled: [dice: number[]] }>()
const entered = ref<number[]>([])
</script>

<template>
  <KillPad
    v-slot="{ text, rollRest }"
    v-model:entered="entered"
    :rating="rating"
    @rolled="emit('rolled', $event)"
  >
    <AppButton variant="primary" large @click="rollRest">{{ text }}</AppButton>
  </KillPad>
</template>

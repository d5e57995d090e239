<script setup lang="ts">
import { Tv } from '@lucide/vue'
import type { Join } from '@shared/protocol/phone'
import AppButton from '../ui/controls/AppButton.vue'
import FittedName from '../ui/FittedName.vue'

defineProps<{ players: { number: number; name: string }[] }>()
const emit = defineEmits<{ join: [join: Join] }>()
</script>

<template>
  <h2>Who are you?</h2>
  <div class="thumbs">
    <AppButton
      v-for="{ number, name } in players"
      :key="number"
      large
      @click="emit('join', { player: number })"
    >
      <FittedName :text="name" />
    </AppButton>
  </div>
  <p class="soft small">If your name is not here, add it at the laptop.</p>
  <AppButton :icon="Tv" @click="emit('join', { player: null })">Just watch</AppButton>
</template>

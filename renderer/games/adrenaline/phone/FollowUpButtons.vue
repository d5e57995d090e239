<script setup lang="ts">
import type { PhoneSide } from '@shared/games/adrenaline/phone/side'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'

defineProps<{ followUps: PhoneSide['followUps'] }>()
const { play } = usePhone<Adrenaline>()
</script>

<template>
  <div v-if="followUps.length" class="thumbs">
    <AppButton v-for="{ label, command } in followUps" :key="label" @click="play(label, command)">
      {{ label }}
    </AppButton>
  </div>
</template>

<script setup lang="ts">
import { STARTING_SLOTS } from '@shared/games/infection/roster/sheet'
import TickBoxes from '@renderer/kit/paper/TickBoxes.vue'

defineProps<{ slots?: number }>()
</script>

<template>
  <span>
    <b>Revelations</b>
    {{ slots === 0 ? ' none left' : ' ' }}
    <TickBoxes :count="slots ?? STARTING_SLOTS" />
  </span>
</template>

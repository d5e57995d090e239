<script setup lang="ts">
import { STARTING_SLOTS } from '@shared/games/infection/roster/sheet'

defineProps<{ slots?: number }>()
</script>

<template>
  <span>
    <b>Revelations</b>
    {{ slots === 0 ? ' none left' : ' ' }}
    <i v-for="slot in slots ?? STARTING_SLOTS" :key="slot" class="tick-box" />
  </span>
</template>

<script setup lang="ts">
import type { Infection } from '@shared/games/infection/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import chase from '../art/chase.svg'

defineProps<SeasonProps<Infection>>()
</script>

<template>
  <img :src="chase" alt="" />
</template>

<style scoped>
img {
  width: 100%;
}
</style>

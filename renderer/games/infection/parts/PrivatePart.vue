<script setup lang="ts">
import { Eye } from '@lucide/vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useCover } from './use-cover'

/** The Infected player's own text, which shows unless they have covered all that is private. */
defineProps<{ what: string }>()
const isCovered = useCover()
</script>

<template>
  <AppButton v-if="isCovered" :icon="Eye" @click="isCovered = false">Uncover {{ what }}</AppButton>
  <slot v-else />
</template>

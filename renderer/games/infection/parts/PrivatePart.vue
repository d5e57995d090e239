<script setup lang="ts">
import { Eye } from '@lucide/vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useCover } from './use-cover'

/** The Infected player's own things: in view, until the one cover is put on. */
defineProps<{ what: string }>()
const isCovered = useCover()
</script>

<template>
  <AppButton v-if="isCovered" :icon="Eye" @click="isCovered = false">Uncover {{ what }}</AppButton>
  <slot v-else />
</template>

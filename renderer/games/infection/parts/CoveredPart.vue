<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { ref, watch } from 'vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useCover } from './use-cover'

/** Private text, which is left out of the page until it is uncovered. */
defineProps<{ what: string }>()
const isOpen = ref(false)
watch(useCover(), () => (isOpen.value = false))
</script>

<template>
  <div class="covered stack">
    <AppButton
      :icon="isOpen ? EyeOff : Eye"
      variant="quiet"
      :aria-expanded="isOpen"
      @click="isOpen = !isOpen"
    >
      {{ isOpen ? 'Cover' : 'Uncover' }} {{ what }}
    </AppButton>
    <slot v-if="isOpen" />
  </div>
</template>

<style scoped>
.covered {
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}
.covered:has([aria-expanded='true']) {
  padding-bottom: var(--space-2);
}
</style>

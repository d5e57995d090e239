<script setup lang="ts">
import type { Player } from '@shared/core/game'
import AppNotice from '../ui/AppNotice.vue'
import AppButton from '../ui/controls/AppButton.vue'

/** Asks whether a new name is a player who is already in the campaign. */
defineProps<{ name: string; namesake: Player }>()
defineEmits<{ same: []; other: [] }>()
</script>

<template>
  <AppNotice tone="warn" role="alert">
    <p dir="auto">
      {{ namesake.name }} {{ namesake.active ? 'is already here' : 'has dropped out' }}. Is this the
      same person?
    </p>
    <div class="row answers">
      <AppButton @click="$emit('same')">
        {{ namesake.active ? 'Yes, the same' : 'Yes, they are back' }}
      </AppButton>
      <AppButton @click="$emit('other')">No, add {{ name }}</AppButton>
    </div>
  </AppNotice>
</template>

<style scoped>
.answers {
  margin-top: var(--space-2);
}
</style>

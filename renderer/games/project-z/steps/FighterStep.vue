<script setup lang="ts">
import type { FighterOffer } from '@shared/games/project-z/match/offers/fighter'
import AppButton from '@renderer/ui/controls/AppButton.vue'

/** A button for each thing that may happen to a miniature. The parent lays them out. */
defineProps<{ offers: (FighterOffer & { shortcut?: string })[] }>()
const emit = defineEmits<{ take: [offer: FighterOffer] }>()
</script>

<template>
  <AppButton
    v-for="offer in offers"
    :key="offer.label"
    :class="{ fatal: offer.killer }"
    :label="offer.killer ? offer.label : undefined"
    :variant="offer.killer === undefined ? undefined : 'danger'"
    :shortcut="offer.shortcut"
    @click="emit('take', offer)"
  >
    <span v-if="offer.killer" class="by">
      <small>Slain by</small>
      <bdi class="truncate">{{ offer.killer }}</bdi>
    </span>
    <template v-else>{{ offer.label }}</template>
  </AppButton>
</template>

<style scoped>
.by {
  display: grid;
  min-width: 0;
  max-width: 11rem;
  text-align: start;
}
.by small {
  font-weight: 400;
}
</style>

<script setup lang="ts">
import { Eraser } from '@lucide/vue'
import AppButton from '../controls/AppButton.vue'
import type { FormDraft } from './form-draft'

/** Shows that a form has a draft, and offers to discard it. */
defineProps<{ draft: FormDraft; words?: string }>()
</script>

<template>
  <div v-if="draft.isChanged.value" class="draft-note">
    <AppButton
      variant="quiet"
      :icon="Eraser"
      :title="words ?? 'Discard this draft, and start afresh'"
      @click="draft.reset()"
    >
      <span class="draft-words">{{ words ?? 'Discard draft' }}</span>
    </AppButton>
  </div>
</template>

<style>
/*
 * The note hides its words sooner than wrap, since a new line would move the dialog under a finger.
 */
.draft-note {
  container-type: inline-size;
  display: flex;
  flex: 1 0 2.75rem;
  max-width: 9.5rem;
  margin-inline-end: auto;
}
@container (width < 9rem) {
  .draft-words {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>

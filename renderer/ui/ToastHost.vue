<script setup lang="ts">
import { X } from '@lucide/vue'
import AppNotice from './AppNotice.vue'
import AppButton from './controls/AppButton.vue'
import { topLayer } from './input/open-dialogs'
import { toast, type Toast } from './toast'

function act({ action }: Toast) {
  toast.value = null
  action?.run()
}
</script>

<template>
  <Teleport :key="topLayer" :to="topLayer" defer>
    <AppNotice
      v-if="toast"
      class="toast"
      :tone="toast.tone"
      :role="toast.tone === 'good' ? 'status' : 'alert'"
    >
      <b v-if="toast.title">{{ toast.title }}:</b>
      {{ toast.text }}
      <template #actions>
        <AppButton v-if="toast.action" shortcut="!" @click="act(toast)">
          {{ toast.action.label }}
        </AppButton>
        <AppButton variant="quiet" :icon="X" label="Dismiss" @click="toast = null" />
      </template>
    </AppNotice>
  </Teleport>
</template>

<style>
.toast {
  position: fixed;
  top: var(--space-1);
  left: 50%;
  z-index: 30;
  width: max-content;
  max-width: min(42rem, 100vw - 2rem);
  padding-block: var(--space-1);
  border: 1px solid var(--tone);
  box-shadow: var(--shadow);
  translate: -50%;
}
/* Where there is room, a toast ends before the top bar's buttons, so that Undo stays in reach. */
@media (min-width: 75rem) {
  .toast {
    right: 38rem;
    left: auto;
    max-width: min(42rem, 100vw - 39rem);
    translate: none;
  }
}
</style>

<script setup lang="ts">
import { X } from '@lucide/vue'
import { onMounted, onUnmounted, useId, useTemplateRef } from 'vue'
import AppButton from './controls/AppButton.vue'
import DraftNote from './fields/DraftNote.vue'
import { claimDraft } from './fields/form-draft'
import { openDialogs } from './input/open-dialogs'
import { toast } from './toast'

/** Open while it is mounted: show it with `v-if`. Give a control `autofocus` to start there. */
defineProps<{ title: string; width?: 'wide' | 'full' }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const titleId = useId()
const draft = claimDraft()
const opener = document.activeElement

onMounted(() => {
  if (toast.value?.isRefusal) toast.value = null
  dialog.value?.showModal()
  openDialogs.value = [...openDialogs.value, titleId]
})
onUnmounted(() => {
  openDialogs.value = openDialogs.value.filter((id) => id !== titleId)
  if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus()
})
</script>

<template>
  <dialog
    :id="`dialog-${titleId}`"
    ref="dialog"
    class="dialog"
    :data-width="width"
    :aria-labelledby="titleId"
    @cancel.self.prevent="emit('close')"
    @close.self="emit('close')"
  >
    <h2 :id="titleId" class="dialog-title">{{ title }}</h2>
    <div class="dialog-body stack"><slot /></div>
    <div v-if="$slots.actions" class="dialog-actions row">
      <DraftNote v-if="draft" :draft="draft" />
      <slot name="actions" />
    </div>
    <AppButton
      class="dialog-close"
      variant="quiet"
      :icon="X"
      label="Close"
      @click="emit('close')"
    />
  </dialog>
</template>

<style>
.dialog[open] {
  display: flex;
  flex-direction: column;
  width: min(34rem, 100vw - 2rem);
  max-width: none;
  max-height: calc(100vh - 2rem);
  padding: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: var(--ink);
  font: var(--text-m) / 1.4 var(--font);
  text-align: start;
}
.dialog[data-width='wide'] {
  width: min(54rem, 100vw - 2rem);
}
.dialog[data-width='full'] {
  width: min(76rem, 100vw - 2rem);
  height: calc(100vh - 2rem);
}
.dialog::backdrop {
  background: #0009;
}
.dialog-title {
  padding: var(--space-4) 4rem var(--space-2) var(--space-5);
  font-size: 1.625rem;
}
.dialog-body {
  flex: 1 1 auto;
  min-height: 0;
  padding: var(--space-2) var(--space-5) var(--space-5);
  overflow: auto;
}
.dialog-actions {
  justify-content: flex-end;
  padding: var(--space-3) var(--space-5);
  border-top: 1px solid var(--line);
}
.dialog .dialog-close {
  position: absolute;
  top: var(--space-2);
  right: var(--space-2);
}
</style>

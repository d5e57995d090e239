<script setup lang="ts">
import type { Offer } from '@shared/core/offer'
import type { Command } from '@shared/games/adrenaline/match/commands'
import { isPossible } from '@shared/games/adrenaline/match/offers/checked'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useArena } from '../use-arena'

/** The frame of a form that corrects tokens. `discard` drops the form's draft once it is saved. */
const props = defineProps<{ title: string; save: Offer<Command>; discard: () => void }>()
const emit = defineEmits<{ close: [] }>()
const { take } = useArena()

async function submit() {
  if (!(await take(props.save))) return
  props.discard()
  emit('close')
}
</script>

<template>
  <AppDialog :title="title" @close="emit('close')">
    <slot />
    <template #actions>
      <slot name="actions" />
      <AppButton variant="primary" :disabled="!isPossible(save)" @click="submit">
        {{ save.label }}
      </AppButton>
    </template>
  </AppDialog>
</template>

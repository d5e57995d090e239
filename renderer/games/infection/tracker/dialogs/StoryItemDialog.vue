<script setup lang="ts">
import { z } from 'zod'
import { useDraft } from '@renderer/kit/use-draft'
import NameDialog from '@renderer/ui/NameDialog.vue'

/** `find` says whether the find was saved. */
const props = defineProps<{ find: (name: string) => Promise<boolean> }>()
const emit = defineEmits<{ close: [] }>()
const { value: typed, discard } = useDraft('story item', '', z.string())

async function save(name: string) {
  if (!(await props.find(name))) return
  discard()
  emit('close')
}
</script>

<template>
  <NameDialog
    v-model="typed"
    title="A story item"
    label="What is it?"
    placeholder="Keys, fuel, a radio"
    action="They find it"
    @name="save"
    @close="emit('close')"
  />
</template>

<script setup lang="ts">
import { z } from 'zod'
import NameDialog from '../ui/NameDialog.vue'
import { useCampaign } from './use-campaign'
import { useDraft } from './use-draft'

const emit = defineEmits<{ added: [id: string]; close: [] }>()
const { addPlayer } = useCampaign()
const { value: typed, discard } = useDraft('new player', '', z.string())

async function add(name: string) {
  const id = await addPlayer(name)
  if (!id) return
  discard()
  emit('added', id)
}
</script>

<template>
  <NameDialog
    v-model="typed"
    title="New player"
    label="Name"
    action="Add player"
    @name="add"
    @close="emit('close')"
  />
</template>

<script setup lang="ts">
import { z } from 'zod'
import { newId } from '@renderer/kit/use-campaign'
import { useDraft } from '@renderer/kit/use-draft'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { useJourney } from '../use-journey'

const { play, close } = useJourney()
const { value: typed, discard } = useDraft('recap line', '', z.string())

async function save(text: string) {
  if (!(await play({ type: 'jot', jot: { id: newId(), text, forRecap: true } }))) return
  discard()
  close()
}
</script>

<template>
  <NameDialog
    v-model="typed"
    title="A line for the recap"
    label="What happened? Everyone will see it."
    action="Add it"
    @name="save"
    @close="close"
  />
</template>

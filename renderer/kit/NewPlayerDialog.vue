<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { z } from 'zod'
import NameDialog from '../ui/NameDialog.vue'
import NamesakeQuestion from './NamesakeQuestion.vue'
import { useDraft } from './use-draft'
import { useNewPlayer } from './use-new-player'

// A tracker can open this dialog, and launch must not wait for the club's code.
const ClubNames = defineAsyncComponent(() => import('./ClubNames.vue'))

const emit = defineEmits<{ added: [id: string]; close: [] }>()
const { value: typed, discard } = useDraft('new player', '', z.string())
const { add, club, question } = useNewPlayer(typed, (id) => {
  discard()
  emit('added', id)
})
</script>

<template>
  <NameDialog
    v-model="typed"
    title="New player"
    label="Name"
    action="Add player"
    @name="add"
    @close="emit('close')"
  >
    <NamesakeQuestion v-if="question" v-bind="question" />
    <ClubNames v-bind="club" />
  </NameDialog>
</template>

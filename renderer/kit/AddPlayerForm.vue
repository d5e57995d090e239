<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { z } from 'zod'
import AppButton from '../ui/controls/AppButton.vue'
import TextField from '../ui/fields/TextField.vue'
import { useCampaign } from './use-campaign'
import { useDraft } from './use-draft'

const { addPlayer } = useCampaign()
const name = useDraft('next player', '', z.string(), { kind: 'field' }).value

async function add() {
  const typed = name.value.trim()
  // Emptied at once, so that the next name can be typed while this one is saved.
  name.value = ''
  if (typed && !(await addPlayer(typed))) name.value = typed
}
</script>

<template>
  <form class="row" @submit.prevent="add">
    <TextField
      v-model="name"
      class="grow"
      label="New player"
      hide-label
      placeholder="A new player’s name"
    />
    <AppButton :icon="UserPlus" submit>Add player</AppButton>
  </form>
</template>

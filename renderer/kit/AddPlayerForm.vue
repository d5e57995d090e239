<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { ref } from 'vue'
import { z } from 'zod'
import { namesIn } from '@shared/campaign/season/names'
import AppButton from '../ui/controls/AppButton.vue'
import TextField from '../ui/fields/TextField.vue'
import AddPlayersDialog from './AddPlayersDialog.vue'
import ClubNames from './ClubNames.vue'
import NamesakeQuestion from './NamesakeQuestion.vue'
import { pastedNames } from './pasted-names'
import { useDraft } from './use-draft'
import { useNewPlayer } from './use-new-player'

const name = useDraft('next player', '', z.string(), { kind: 'field' }).value
const { add, club, question } = useNewPlayer(name)
const list = ref<string[] | null>(null)

function submit() {
  const names = namesIn(name.value)
  if (names.length < 2) return void add()
  list.value = names
  name.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="submit">
    <TextField
      v-model="name"
      class="grow"
      label="New player"
      hide-label
      placeholder="A new player’s name, or paste a list"
      @paste="list = pastedNames($event)"
    />
    <AppButton :icon="UserPlus" submit>Add player</AppButton>
  </form>
  <NamesakeQuestion v-if="question" v-bind="question" />
  <ClubNames v-bind="club" />
  <AddPlayersDialog v-if="list" :names="list" @close="list = null" />
</template>

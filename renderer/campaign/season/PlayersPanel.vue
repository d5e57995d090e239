<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import AppButton from '../../ui/AppButton.vue'
import AppPanel from '../../ui/AppPanel.vue'
import CheckField from '../../ui/CheckField.vue'
import TextField from '../../ui/TextField.vue'
import { newId, useOpenCampaign } from '../use-campaign'

const { campaign, dispatch } = useOpenCampaign()
const players = computed(() => playersOf(campaign.value))
const name = ref('')

async function add() {
  const typed = name.value.trim()
  name.value = ''
  if (typed && !(await dispatch({ type: 'add-player', id: newId(), name: typed })))
    name.value = typed
}
</script>

<template>
  <AppPanel title="Players">
    <ul v-if="players.length" class="stack" aria-label="Players">
      <li v-for="{ id, number, name: shown, active } in players" :key="id" class="row">
        <TextField
          class="grow"
          :label="`Name of player ${number}`"
          hide-label
          lazy
          required
          :model-value="campaign.players[id]?.name ?? shown"
          @update:model-value="dispatch({ type: 'rename-player', id, name: $event.trim() })"
        />
        <CheckField
          class="presence"
          toggle
          :label="active ? 'Playing' : 'Dropped out'"
          :model-value="active"
          @update:model-value="dispatch({ type: 'set-player-active', id, active: $event })"
        />
      </li>
    </ul>
    <form class="row" @submit.prevent="add">
      <TextField
        v-model="name"
        class="grow"
        label="New player"
        hide-label
        placeholder="A new player’s name"
      />
      <AppButton class="presence" :icon="UserPlus" submit>Add player</AppButton>
    </form>
    <p class="soft small">Players can join at any time. One who drops out keeps their results.</p>
  </AppPanel>
</template>

<style scoped>
.presence {
  width: 9rem;
}
</style>

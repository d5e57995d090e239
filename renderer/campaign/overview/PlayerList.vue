<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import AddPlayerForm from '../../kit/AddPlayerForm.vue'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import TextField from '../../ui/fields/TextField.vue'
import PhotoButton from '../../ui/photo/PhotoButton.vue'

const { campaign, dispatch } = useOpenCampaign()
const players = computed(() => playersOf(campaign.value))
</script>

<template>
  <AddPlayerForm />
  <ul v-if="players.length" aria-label="Players">
    <li v-for="{ id, number, name, active, photo } in players" :key="id" class="row">
      <PhotoButton
        :whose="name"
        :photo="photo"
        :save="(next) => dispatch({ type: 'set-player-photo', id, photo: next })"
      />
      <TextField
        class="grow"
        :label="`Name of player ${number}`"
        hide-label
        lazy
        required
        :model-value="campaign.players[id]?.name ?? name"
        @update:model-value="dispatch({ type: 'rename-player', id, name: $event.trim() })"
      />
      <CheckField
        class="presence"
        toggle
        :label="active ? 'Playing' : 'Dropped out'"
        :model-value="active"
        @update:model-value="dispatch({ type: 'set-player-active', id, active: $event })"
      />
      <AppButton
        variant="quiet"
        :icon="Trash2"
        :label="`Remove ${name}`"
        @click="dispatch({ type: 'remove-player', id })"
      />
    </li>
  </ul>
  <p v-if="!players.length" class="soft small">
    Nobody has joined yet. Add players here, or name them as you set up.
  </p>
  <p v-else class="soft small">
    Players can join at any time. One who drops out keeps their results.
  </p>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--space-1);
}
.presence {
  width: 9.5rem;
}
</style>

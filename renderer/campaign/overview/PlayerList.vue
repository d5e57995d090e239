<script setup lang="ts">
import { Merge, Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { playersOf } from '@shared/campaign/campaign'
import type { Player } from '@shared/core/game'
import AddPlayerForm from '../../kit/AddPlayerForm.vue'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import TextField from '../../ui/fields/TextField.vue'
import PhotoButton from '../../ui/photo/PhotoButton.vue'
import MergeDialog from './MergeDialog.vue'

const { campaign, dispatch } = useOpenCampaign()
const players = computed(() => playersOf(campaign.value))
const merging = shallowRef<Player | undefined>()
</script>

<template>
  <AddPlayerForm />
  <ul v-if="players.length" aria-label="Players">
    <li v-for="({ id, number, name, active, photo }, index) in players" :key="id" class="row">
      <PhotoButton
        :whose="name"
        :photo="photo"
        :portrait-id="id"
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
        v-if="players.length > 1"
        variant="quiet"
        :icon="Merge"
        :label="`Merge ${name} into another player`"
        @click="merging = players[index]"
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
    Players can join at any time. One who drops out keeps their results, and one who is here twice
    can be merged.
  </p>
  <MergeDialog v-if="merging" :player="merging" @close="merging = undefined" />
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

<script setup lang="ts">
import { Smartphone, Trash2, Tv } from '@lucide/vue'
import { computed } from 'vue'
import { playerName } from '@shared/campaign/headline'
import type { PhoneSeat } from '@shared/protocol/ipc'
import { request } from '../../client/bridge'
import { useCampaignStore, useShellStore } from '../../client/stores'
import AppButton from '../../ui/controls/AppButton.vue'

const props = defineProps<{ seat: PhoneSeat }>()
const campaign = useCampaignStore()
const shell = useShellStore()

const name = computed(() => {
  const { playerId } = props.seat
  if (playerId === null) return 'A watcher'
  return (campaign.state && playerName(campaign.state, { playerId })) || 'A removed player'
})
/** A second phone for one player is how someone would get at that player's secrets. */
const isSecond = computed(() =>
  shell.phones.seats.some(
    (other) => other.isAdmitted && other.playerId && other.playerId === props.seat.playerId,
  ),
)
const about = computed(() => {
  const { isAdmitted, isConnected } = props.seat
  if (isAdmitted) return isConnected ? 'Connected' : 'Away, or locked'
  return isSecond.value ? 'Asks to join, but has a phone already' : 'Asks to join'
})
const remove = () => request('removePhone', { id: props.seat.id })
</script>

<template>
  <li class="row">
    <component :is="seat.playerId ? Smartphone : Tv" :size="18" aria-hidden="true" />
    <span class="grow words">
      <bdi class="truncate">{{ name }}</bdi>
      <span class="small soft">{{ about }}</span>
    </span>
    <AppButton
      v-if="seat.isAdmitted"
      variant="quiet"
      :icon="Trash2"
      :label="`Remove ${name}`"
      @click="remove"
    />
    <template v-else>
      <p class="code">
        <span class="small soft">Its screen says</span>
        <b>{{ seat.code }}</b>
      </p>
      <AppButton variant="quiet" :label="`Refuse ${name}`" @click="remove">Refuse</AppButton>
      <AppButton
        variant="primary"
        :label="`Let in ${name}`"
        @click="request('admitPhone', { id: seat.id })"
      >
        Let in
      </AppButton>
    </template>
  </li>
</template>

<style scoped>
li {
  flex-wrap: nowrap;
  padding-block: var(--space-1);
}
.words {
  display: grid;
  line-height: 1.25;
}
.code {
  display: grid;
  line-height: 1.25;
  text-align: center;
}
.code b {
  font-size: var(--text-l);
}
bdi {
  font-weight: 600;
  text-align: left;
}
</style>

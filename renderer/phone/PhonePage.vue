<script setup lang="ts">
import { defineAsyncComponent, ref, watch, watchEffect } from 'vue'
import type { Join } from '@shared/protocol/phone'
import AppNotice from '../ui/AppNotice.vue'
import AppButton from '../ui/controls/AppButton.vue'
import DoorScreen from './DoorScreen.vue'
import LinkBar from './LinkBar.vue'
import SeatScreen from './SeatScreen.vue'
import { post, useLink } from './use-link'
import { useTaps } from './use-taps'

const WatchScreen = defineAsyncComponent(() => import('./WatchScreen.vue'))

const link = useLink()
const { view, isLive } = link
const taps = useTaps(link)
const problem = ref('')

watchEffect(() => (document.title = view.value?.title ?? 'Safehouse'))
watch(isLive, () => isLive.value && document.body.dataset.broken && location.reload())

let isLeaving = false
watch(view, (now, before) => {
  if (now?.type !== 'door' || !before || before.type === 'door') return
  problem.value = isLeaving ? '' : 'The laptop has no place for this phone. You can ask again.'
  isLeaving = false
  taps.dismiss()
})

async function ask(route: 'join' | 'leave', body: Join | null) {
  isLeaving = route === 'leave'
  const reply = await post(route, body)
  problem.value = reply?.ok ? '' : (reply?.message ?? 'The laptop did not answer.')
  // The stream must be opened again, to carry the new seat.
  if (reply?.ok) link.connect()
}
const leave = () => ask('leave', null)
</script>

<template>
  <WatchScreen
    v-if="view?.type === 'watching'"
    :table="view.table"
    :is-live="isLive"
    @leave="leave"
  />
  <SeatScreen
    v-else-if="view?.type === 'seated'"
    :view="view"
    :is-live="isLive"
    :taps="taps"
    @leave="leave"
  />
  <template v-else>
    <header><LinkBar :is-live="isLive">Safehouse</LinkBar></header>
    <main class="stack outside">
      <h1 dir="auto">{{ view?.title ?? 'Looking for the laptop…' }}</h1>
      <AppNotice v-if="problem" tone="warn" role="alert">{{ problem }}</AppNotice>
      <DoorScreen
        v-if="view?.type === 'door'"
        :players="view.players"
        @join="ask('join', $event)"
      />
      <template v-else-if="view">
        <p role="status">
          Waiting for the laptop to let
          <bdi>{{ view.name ?? 'you' }}</bdi>
          in.
        </p>
        <p>
          Read out this number, so that the right phone is let in:
          <b class="display code">{{ view.code }}</b>
        </p>
        <AppButton large @click="leave">Choose again</AppButton>
      </template>
    </main>
  </template>
</template>

<style scoped>
.outside {
  max-width: 32rem;
  margin-inline: auto;
  padding: var(--space-5) var(--space-4);
}
.code {
  display: block;
  font-size: 4rem;
  line-height: 1.1;
}
</style>

<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, watch, watchEffect } from 'vue'
import type { Join } from '@shared/protocol/phone'
import AppNotice from '../ui/AppNotice.vue'
import AppButton from '../ui/controls/AppButton.vue'
import DoorScreen from './DoorScreen.vue'
import LinkBar from './LinkBar.vue'
import SeatScreen from './SeatScreen.vue'
import { post, useLink } from './use-link'
import { useTaps } from './use-taps'

const WatchScreen = defineAsyncComponent(() => import('./WatchScreen.vue'))

const NO_PLACE = 'The laptop has no place for this phone. You can ask again.'
const link = useLink()
const { view, isLive, farewell } = link
const taps = useTaps(link)
const problem = ref('')

watchEffect(() => (document.title = view.value?.title ?? 'Safehouse'))
watch(isLive, () => isLive.value && document.body.dataset.broken && location.reload())

/** The player has pressed Leave. It counts at once, and the laptop is told when it can be reached. */
const hasLeft = useLocalStorage('has-left', false, { listenToStorageChanges: false })
const shown = computed(() => (hasLeft.value && view.value?.type !== 'door' ? null : view.value))

watch(view, (now, before) => {
  if (now?.type !== 'door') return
  const wasSeated = before && before.type !== 'door'
  if (wasSeated && !hasLeft.value) problem.value = NO_PLACE
  if (wasSeated) taps.dismiss()
  hasLeft.value = false
})

async function ask(route: 'join' | 'leave', body: Join | null) {
  const reply = await post(route, body)
  problem.value = reply?.ok ? '' : (reply?.message ?? 'The laptop did not answer.')
  // The stream must be opened again, to carry the new seat.
  if (reply?.ok) link.connect()
}

const leave = () => (hasLeft.value = true)
watch([hasLeft, isLive], () => hasLeft.value && isLive.value && ask('leave', null), {
  flush: 'post',
})

const heading = computed(() => {
  if (farewell.value) return 'Phones are off'
  return (
    shown.value?.title ?? (hasLeft.value ? 'You have left the table' : 'Looking for the laptop…')
  )
})
</script>

<template>
  <WatchScreen
    v-if="shown?.type === 'watching'"
    :table="shown.table"
    :is-live="isLive"
    @leave="leave"
  />
  <SeatScreen
    v-else-if="shown?.type === 'seated'"
    :view="shown"
    :is-live="isLive"
    :taps="taps"
    @leave="leave"
  />
  <template v-else>
    <header><LinkBar :is-live="isLive">Safehouse</LinkBar></header>
    <main class="stack outside">
      <h1 dir="auto">{{ heading }}</h1>
      <AppNotice v-if="problem" tone="warn" role="alert">{{ problem }}</AppNotice>
      <template v-if="farewell">
        <p role="status">{{ farewell }}</p>
        <AppNotice v-if="taps.news.value?.state === 'refused'" tone="warn" role="alert">
          {{ taps.news.value.text }}
        </AppNotice>
      </template>
      <DoorScreen
        v-if="shown?.type === 'door'"
        :players="shown.players"
        @join="ask('join', $event)"
      />
      <template v-else-if="shown">
        <p role="status">
          Waiting for the laptop to let
          <bdi>{{ shown.name ?? 'you' }}</bdi>
          in.
        </p>
        <p>
          Read out this number, so that the right phone is let in:
          <b class="display code">{{ shown.code }}</b>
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

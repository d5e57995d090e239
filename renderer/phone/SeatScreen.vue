<script setup lang="ts">
import { LogOut } from '@lucide/vue'
import { computed, provide, shallowRef, watchEffect } from 'vue'
import type { SeatView } from '@shared/campaign/phone/seat-view'
import type { PhoneView } from '@shared/protocol/phone'
import { wearLook } from '../games/looks'
import { PHONES } from '../games/phones'
import { PHONE, type PhoneScreens } from '../kit/use-phone'
import AppPanel from '../ui/AppPanel.vue'
import AppButton from '../ui/controls/AppButton.vue'
import DataTable from '../ui/DataTable.vue'
import { openDialogs } from '../ui/input/open-dialogs'
import { KEEP_PHOTO } from '../ui/photo/keeper'
import PhotoButton from '../ui/photo/PhotoButton.vue'
import { PORTRAITS } from '../ui/portrait/redraws'
import HandoutPanel from './HandoutPanel.vue'
import LinkBar from './LinkBar.vue'
import NewsBar from './NewsBar.vue'
import TapBar from './TapBar.vue'
import { useAttention } from './use-attention'
import { sendPhoto } from './use-link'
import { newId, type Taps } from './use-taps'

const props = defineProps<{ view: PhoneView & { type: 'seated' }; isLive: boolean; taps: Taps }>()
const emit = defineEmits<{ leave: [] }>()

const match = computed(() => (props.view.seat.type === 'match' ? props.view.seat : null))
/** A dialog, as for cropping a photo, keeps its screen when a match begins or ends behind it. */
const body = computed<SeatView>((last) =>
  last && openDialogs.value.length && last.type !== props.view.seat.type ? last : props.view.seat,
)
const between = computed(() => (body.value.type === 'between' ? body.value : null))
const screens = shallowRef<PhoneScreens>()
watchEffect(async () => {
  wearLook(props.view.game)
  screens.value = (await PHONES[props.view.game]?.())?.phoneScreens
})

const { send } = props.taps
provide(PHONE, {
  play: (label, command) =>
    send(label, { type: 'play', matchId: match.value?.id, command, override: false }),
  edit: (label, command) => send(label, { type: 'roster', command }),
  newId,
})
provide(KEEP_PHOTO, { keep: sendPhoto, hasCamera: true })
provide(PORTRAITS, {
  redraws: () => props.view.redraws,
  drawAnother: (id, count) => send('Another portrait', { type: 'redraw', id, count }),
})
useAttention(() => props.view.seat)
</script>

<template>
  <header>
    <LinkBar class="game-banner" :is-live="isLive">
      <span class="headline">{{ view.name }}</span>
    </LinkBar>
    <div class="game-edge" />
    <div class="banner" :data-your-go="isLive && match?.isYourGo" aria-live="polite">
      <h1 class="two-lines" dir="auto">{{ match?.prompt ?? view.title }}</h1>
      <p class="small truncate">{{ match?.progress ?? 'You are not in play' }}</p>
    </div>
    <NewsBar v-if="match" :news="match.news" />
  </header>
  <main :data-seq="view.seq" :aria-busy="taps.isBusy.value">
    <div class="stack" :inert="taps.isSlow.value">
      <HandoutPanel
        v-if="view.handout"
        :key="JSON.stringify(view.handout)"
        :handout="view.handout"
      />
      <component
        :is="screens?.side"
        v-if="body.type === 'match' && screens"
        :key="body.id"
        :side="body.side"
      />
      <template v-else-if="between">
        <AppPanel>
          <p v-if="between.last">
            <b>{{ between.last.title }}:</b>
            {{ between.last.headline }}
          </p>
          <p>
            <b>Next:</b>
            {{ between.next }}
          </p>
        </AppPanel>
        <AppPanel v-if="between.standings" :title="between.standings.title">
          <div class="scrolls" tabindex="0" role="group" aria-label="The table">
            <DataTable :table="between.standings" />
          </div>
        </AppPanel>
        <component :is="screens.sheet" v-if="screens" :sheet="between.sheet" />
      </template>
      <div class="row">
        <PhotoButton
          :whose="view.name"
          :photo="view.photo"
          :portrait-id="view.id"
          :save="(photo) => send('Your photo', { type: 'set-player-photo', id: view.id, photo })"
        >
          Your photo
        </PhotoButton>
        <span class="grow" />
        <AppButton variant="quiet" :icon="LogOut" @click="emit('leave')">Leave the table</AppButton>
      </div>
    </div>
  </main>
  <TapBar :taps="taps" :undo="view.seat.undo" />
</template>

<style scoped>
header {
  position: sticky;
  top: 0;
  z-index: 2;
}
/* The build for older phones settles light-dark() at the root, so this dark bar names its own inks. */
.game-banner {
  --ink: #eef0f2;
  --ink-soft: #aab3bd;
  --good: #6fd69a;
  --bad: #ff918a;
  --on-fill: #101215;

  background-image: none;
}
.game-edge {
  height: 0.375rem;
}
.headline {
  padding-inline-end: 0.2em;
  font-size: 1.125rem;
}
.banner {
  padding: var(--space-1) var(--space-3) var(--space-2);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.banner[data-your-go='true'] {
  background: var(--accent);
  color: var(--on-fill);
}
h1 {
  font-size: 1.625rem;
  line-height: 1.2;
}
main {
  max-width: 36rem;
  margin-inline: auto;
  padding: var(--space-2) var(--space-2) 6rem;
}
main > .stack {
  gap: var(--space-2);
}
[inert] {
  opacity: 0.35;
  filter: grayscale(1);
}
/* A keyboard leaves a phone on its side no room for a header. */
@media (height < 26rem) {
  header {
    position: static;
  }
}
</style>

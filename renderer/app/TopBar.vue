<script setup lang="ts">
import {
  Check,
  Keyboard,
  MonitorOff,
  Printer,
  Redo2,
  Search,
  Smartphone,
  Tv,
  Undo2,
} from '@lucide/vue'
import { computed } from 'vue'
import { request } from '../client/bridge'
import { useCampaignStore, useShellStore } from '../client/stores'
import { useUndo } from '../client/undo'
import { useShowing } from '../kit/use-showing'
import AppButton from '../ui/controls/AppButton.vue'
import { perform } from './actions'

const shell = useShellStore()
const campaign = useCampaignStore()
const undo = useUndo()
const { handout, isDark, show } = useShowing()
const title = computed(
  () => (shell.journalInView === 'campaign' && campaign.state?.title) || 'Safehouse',
)
const connected = computed(
  () => shell.phones.seats.filter((seat) => seat.isAdmitted && seat.isConnected).length,
)
const LONG_TEXT = 70
const VERBS = { do: 'Saved', undo: 'Undid', redo: 'Redid', snapshot: 'Saved', photo: 'Saved' }
const stepLabel = (verb: string, text: string | null) => (text ? `${verb}: ${text}` : verb)
const phonesLabel = computed(() => {
  if (shell.phones.isCutOff) return 'Phones: cut off'
  return shell.phones.open ? `Phones: ${connected.value} connected` : 'Phones'
})
</script>

<template>
  <header class="top-bar one-line">
    <p class="title display truncate" dir="auto">{{ title }}</p>
    <p class="latest grow small one-line" role="status" aria-label="Last action">
      <template v-if="undo.latest">
        <b>
          <Check :size="15" aria-hidden="true" />
          {{ VERBS[undo.latest.kind] }}
        </b>
        {{ ' ' }}
        <span
          class="two-lines"
          :data-long="undo.latest.text.length > LONG_TEXT"
          :title="undo.latest.text"
        >
          {{ undo.latest.text }}
        </span>
      </template>
    </p>
    <AppButton v-if="isDark || handout" variant="danger" :icon="MonitorOff" @click="show(null)">
      {{ isDark ? 'End the blackout' : 'Stop showing' }}
    </AppButton>
    <template v-if="shell.journalInView">
      <AppButton
        :icon="Undo2"
        :label="stepLabel('Undo', undo.labels.undo)"
        :disabled="!undo.labels.undo"
        data-repeats
        @click="undo.take('undo')"
      >
        Undo
      </AppButton>
      <AppButton
        variant="quiet"
        :icon="Redo2"
        :label="stepLabel('Redo', undo.labels.redo)"
        :disabled="!undo.labels.redo"
        data-repeats
        @click="undo.take('redo')"
      />
    </template>
    <template v-if="shell.journalInView === 'campaign'">
      <AppButton
        :variant="shell.phones.isCutOff ? 'danger' : shell.phones.open ? undefined : 'quiet'"
        :icon="Smartphone"
        :label="phonesLabel"
        @click="shell.overlay = { name: 'phones' }"
      >
        <span class="word">Phones</span>
        <template v-if="shell.phones.isCutOff">cut off</template>
        <template v-else-if="shell.phones.open">{{ connected }}</template>
      </AppButton>
      <AppButton variant="quiet" :icon="Tv" label="Table display" @click="request('toggleDisplay')">
        <span class="word">Display</span>
      </AppButton>
      <AppButton variant="quiet" :icon="Printer" label="Print" @click="perform('print')">
        <span class="word">Print</span>
      </AppButton>
    </template>
    <AppButton
      variant="quiet"
      :icon="Search"
      label="Find a command or rule"
      @click="perform('search')"
    />
    <AppButton variant="quiet" :icon="Keyboard" label="Keys" @click="perform('keys')" />
  </header>
</template>

<style scoped>
.top-bar {
  gap: 2px;
  height: 3.125rem;
  padding: 0 var(--space-2) 0 var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
  contain: strict;
}
.title {
  max-width: 25%;
  font-size: var(--text-l);
  line-height: 1.5;
}
.latest {
  margin-inline: var(--space-4) var(--space-2);
  overflow: hidden;
  color: var(--ink-soft);
  line-height: 1.25;
}
.latest b {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  color: var(--good);
  font-weight: 600;
}
@media (width < 56rem) {
  .title,
  .word {
    display: none;
  }
  .latest {
    margin-left: 0;
  }
}
/* A line with a long name in it takes a third row of small type before it is cut. */
@media (width < 1300px) {
  [data-long='true'] {
    font-size: var(--text-xs);
    line-height: 1.1;
    -webkit-line-clamp: 3;
  }
}
</style>

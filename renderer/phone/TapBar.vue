<script setup lang="ts">
import { Undo2, X } from '@lucide/vue'
import { computed } from 'vue'
import type { SeatView } from '@shared/campaign/phone/seat-view'
import AppButton from '../ui/controls/AppButton.vue'
import type { Taps } from './use-taps'

/** The bar at the foot of the page, which says what became of the last tap. */
const props = defineProps<{ taps: Taps; undo: SeatView['undo'] }>()
const WORDS = {
  sending: 'Sending…',
  cancelling: 'Cancelling…',
  saved: 'Saved',
  undone: 'Undone',
  refused: 'Not saved:',
}

const news = computed(() => props.taps.news.value)
/** Undo takes back the line beside it. Where that is another action, the bar names it as well. */
const isUndoNamed = computed(() => !!props.undo && props.undo.seq !== news.value?.seq)
const isOffered = computed(() => !props.taps.isBusy.value && news.value?.state !== 'refused')
</script>

<template>
  <footer v-if="news || undo" :data-state="news?.state" class="one-line">
    <div class="grow words small">
      <p :class="{ 'two-lines': news?.state !== 'refused' }" role="status" aria-label="Last tap">
        <template v-if="news">
          <b class="warning">{{ WORDS[news.state] }}</b>
          {{ news.text }}
        </template>
      </p>
      <p v-if="isOffered && isUndoNamed" class="soft two-lines">
        Undo takes back: {{ undo?.text }}
      </p>
    </div>
    <AppButton v-if="taps.isSlow.value && news?.state === 'sending'" @click="taps.cancel">
      Cancel
    </AppButton>
    <AppButton
      v-else-if="news?.state === 'refused'"
      variant="quiet"
      :icon="X"
      label="Close"
      @click="taps.dismiss"
    />
    <AppButton
      v-else-if="isOffered && undo"
      :icon="Undo2"
      :label="`Undo: ${undo.text}`"
      @click="taps.undo"
    >
      Undo
    </AppButton>
  </footer>
</template>

<style scoped>
footer {
  position: fixed;
  inset: auto 0 0;
  z-index: 2;
  min-height: 3.5rem;
  padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--surface);
  line-height: 1.25;
}
.words {
  min-width: 0;
}
/* A line may begin with a long name, and its verb must still show. */
.words .two-lines {
  -webkit-line-clamp: 4;
}
[data-state='saved'] b {
  color: var(--good);
}
footer[data-state='refused'] {
  background: var(--bad-wash);
}
[data-state='refused'] b {
  color: var(--bad);
}
</style>

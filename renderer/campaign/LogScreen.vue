<script setup lang="ts">
import { History, ScrollText } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import type { LogLine } from '@shared/journal/log'
import { request } from '../client/bridge'
import { showOpened } from '../client/opening'
import { useCampaignStore } from '../client/stores'
import AppPage from '../ui/AppPage.vue'
import AppPanel from '../ui/AppPanel.vue'
import AppButton from '../ui/controls/AppButton.vue'
import AppTag from '../ui/controls/AppTag.vue'
import EmptyState from '../ui/EmptyState.vue'
import { dateAndTime } from '../ui/times'

const store = useCampaignStore()
const lines = shallowRef<LogLine[] | null>(null)
const chosen = ref<number | null>(null)
const isCopying = ref(false)
const oldest = computed(() => lines.value?.at(-1)?.seq ?? 1)
const page = (before: number | null) => request('log', { which: 'campaign', before })
watch(
  () => store.seq,
  async () => (lines.value = await page(null)),
  { immediate: true },
)

async function showEarlier() {
  const shown = lines.value ?? []
  const earlier = await page(oldest.value)
  lines.value = [...shown, ...earlier]
}

async function openCopy(seq: number) {
  isCopying.value = true
  await showOpened(request('openCopyAt', { seq })).finally(() => (isCopying.value = false))
}

const TAGS = { do: '', undo: 'Undo', redo: 'Redo', snapshot: 'Upgrade', photo: '' }
</script>

<template>
  <AppPage title="Log" about="Every action, newest first. Tap one to have that moment back.">
    <AppPanel v-if="lines?.length">
      <ol aria-label="Log" class="small">
        <li v-for="line in lines" :key="line.seq" :data-undone="line.isUndone">
          <button
            type="button"
            class="line"
            :aria-expanded="chosen === line.seq"
            @click="chosen = chosen === line.seq ? null : line.seq"
          >
            <time class="soft">{{ dateAndTime(line.at) }}</time>
            <span>
              <AppTag v-if="TAGS[line.kind]" tone="accent">{{ TAGS[line.kind] }}</AppTag>
              <AppTag v-if="line.isUndone">undone</AppTag>
              {{ ' ' }}
              <span class="text">{{ line.text }}</span>
            </span>
            <span class="soft truncate">
              {{ line.match && store.state?.matches[line.match]?.title }}
            </span>
          </button>
          <div v-if="chosen === line.seq" class="offer row">
            <AppButton
              variant="primary"
              :icon="History"
              :disabled="isCopying"
              @click="openCopy(line.seq)"
            >
              Open a copy as of here
            </AppButton>
            <span class="soft">
              The copy ends just after this action. This campaign stays as it is.
            </span>
          </div>
        </li>
      </ol>
      <AppButton v-if="oldest > 1" @click="showEarlier">Show earlier</AppButton>
    </AppPanel>
    <EmptyState
      v-else-if="lines"
      :icon="ScrollText"
      title="Nothing has happened yet"
      text="Add players or start playing, and each action will be listed here."
    />
  </AppPage>
</template>

<style scoped>
li {
  border-bottom: 1px solid var(--line);
}
li:hover,
li:has(.offer) {
  background: var(--accent-wash);
}
.line {
  display: grid;
  grid-template-columns: 10.5rem minmax(0, 4fr) minmax(0, 1fr);
  align-items: center;
  gap: var(--space-3);
  width: 100%;
  min-height: var(--target);
  padding: 0 var(--space-2);
  border: 0;
  background: none;
  text-align: start;
}
.offer {
  padding: 0 var(--space-2) var(--space-2);
}
[data-undone='true'] .text {
  color: var(--ink-soft);
  text-decoration: line-through;
}
</style>

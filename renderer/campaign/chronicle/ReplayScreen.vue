<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pause, Play, X } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import type { Frame } from '@shared/campaign/reports/replay'
import { request } from '../../client/bridge'
import { router } from '../../client/router'
import AppButton from '../../ui/controls/AppButton.vue'
import { useKeys } from '../../ui/input/keys'
import { showToast } from '../../ui/toast'
import TrackerHost from '../TrackerHost.vue'

const STEP_MS = 1000
const props = defineProps<{ id: string }>()
const frames = shallowRef<Frame[]>([])
const index = ref(0)
const frame = computed(() => frames.value[index.value])
const last = computed(() => frames.value.length - 1)
const leave = () => router.push(`/campaign/chronicle/${props.id}`)
const move = (by: number) => (index.value = Math.max(0, Math.min(last.value, index.value + by)))

void request('replay', { matchId: props.id }).then((read) => {
  if (!read.ok) showToast({ tone: 'bad', title: 'No replay', text: read.message })
  else frames.value = read.value.filter(({ match }) => match.state !== null)
  if (!frames.value.length) void leave()
})

const { isActive, pause, resume } = useIntervalFn(
  () => move(1) === last.value && pause(),
  STEP_MS,
  { immediate: false },
)
const toggle = () => (isActive.value ? pause() : resume())

useKeys([
  { keys: ['ArrowRight'], does: 'Next action', run: () => move(1) },
  { keys: ['ArrowLeft'], does: 'Previous action', run: () => move(-1) },
  { keys: [' '], does: 'Play or pause the replay', run: toggle },
  { keys: ['Escape'], does: 'Leave the replay', run: leave },
])
</script>

<template>
  <div v-if="frame" class="replay">
    <div class="bar row">
      <h1>Replay</h1>
      <AppButton
        :icon="isActive ? Pause : Play"
        :label="isActive ? 'Pause' : 'Play through'"
        @click="toggle"
      />
      <AppButton
        :icon="ChevronLeft"
        label="Previous action"
        data-repeats
        :disabled="!index"
        @click="move(-1)"
      />
      <AppButton
        :icon="ChevronRight"
        label="Next action"
        data-repeats
        :disabled="index === last"
        @click="move(1)"
      />
      <div class="grow">
        <p class="small truncate" role="status" aria-label="Replayed action" :title="frame.text">
          <span class="soft">{{ index + 1 }} of {{ frames.length }}</span>
          · {{ frame.text }}
        </p>
        <input v-model.number="index" type="range" min="0" :max="last" aria-label="Action" />
      </div>
      <AppButton :icon="X" @click="leave">Leave replay</AppButton>
    </div>
    <div class="stage" tabindex="0" role="group" aria-label="The tracker as it stood">
      <div inert class="past"><TrackerHost :match="frame.match" is-replay /></div>
    </div>
  </div>
  <p v-else class="waiting" role="status">
    Reading the log…
    <progress aria-label="Reading the log" />
  </p>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
.bar {
  padding: var(--space-1) var(--space-4);
  border-bottom: 2px solid var(--accent);
  background: var(--accent-wash);
}
h1 {
  color: var(--accent);
}
input {
  display: block;
  width: 100%;
  height: 1.75rem;
  margin: 0;
  border-radius: var(--radius);
  outline-offset: -4px;
  accent-color: var(--accent);
}
.stage {
  position: relative;
  overflow: auto;
  outline-offset: -3px;
  /* A border like a film's edge, so that a replay is never taken for live play. */
  border: solid var(--accent);
  border-width: 0 0.75rem;
  border-image: repeating-linear-gradient(var(--accent) 0 0.5rem, var(--accent-wash) 0 1rem) 12;
}
.past {
  height: 100%;
  filter: sepia(0.45);
}
.waiting {
  padding: var(--space-6);
  text-align: center;
}
</style>

<script setup lang="ts">
import { Send } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { withAnswer, type Answers, type Choice } from '@shared/campaign/joining/questions'
import type { Replies } from '@shared/protocol/ipc'
import { request } from '../../client/bridge'
import { showOpened } from '../../client/opening'
import { useShellStore } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import ChoiceGroup from '../../ui/fields/ChoiceGroup.vue'

/** Shows a dry run of bringing in the copy that was chosen, and afterwards what was done. */
const emit = defineEmits<{ close: [] }>()
const shell = useShellStore()
const { fileName = '', done } = shell.overlay?.name === 'join' ? shell.overlay : {}
const reply = shallowRef<Replies['previewJoin'] | null>(done ? { ok: true, ...done } : null)
const report = computed(() => (reply.value?.ok ? reply.value : null))
const settled = done ? [...done.questions.map(withAnswer), ...done.notes] : []
const isBusy = shallowRef(false)
const isInItsPlace = shell.overlay?.name === 'join' && shell.overlay.isInItsPlace

const answersShown = (): Answers =>
  Object.fromEntries(report.value?.questions.map(({ id, chosen }) => [id, chosen]) ?? [])

/** One answer can raise or settle another question, so each is tried afresh. */
async function preview(answers: Answers) {
  isBusy.value = true
  reply.value = await request('previewJoin', { answers })
  isBusy.value = false
}
const answer = (id: string, choice: Choice) => preview({ ...answersShown(), [id]: choice })
if (!done) void preview({})

async function bringIn() {
  isBusy.value = true
  const joined = await request('joinCopy', { answers: answersShown() })
  reply.value = joined
  isBusy.value = false
  if (!joined.ok || !joined.opening) return
  await showOpened(joined.opening)
  if (joined.brings) shell.overlay = { name: 'join', fileName, done: joined }
}
</script>

<template>
  <AppDialog
    :title="done ? 'The two copies are one' : 'Bring in another copy'"
    class="breakable"
    @close="emit('close')"
  >
    <p v-if="!done" class="soft small" dir="auto">{{ fileName }}</p>
    <p v-if="!reply" role="status">Comparing the two copies…</p>
    <AppNotice v-else-if="!reply.ok" tone="bad" role="alert">
      Nothing was changed. {{ reply.message }}
    </AppNotice>
    <template v-else-if="done">
      <p role="status">{{ `Brought in ${reply.brings}.` }}</p>
      <ul v-if="settled.length" class="notes small" aria-label="What was settled">
        <li v-for="note in settled" :key="note" dir="auto">{{ note }}</li>
      </ul>
      <p>Send this file back, so that the other laptop has it all too.</p>
    </template>
    <p v-else-if="!reply.brings" role="status">The other copy has nothing that this one lacks.</p>
    <template v-else>
      <p role="status">{{ `The other copy has ${reply.brings}.` }}</p>
      <ul v-if="reply.arrivals.length" class="notes small" aria-label="What comes in">
        <li v-for="(line, index) in reply.arrivals" :key="index" dir="auto">{{ line }}</li>
      </ul>
      <ChoiceGroup
        v-for="{ id, text, choices, chosen } in reply.questions"
        :key="id"
        class="question"
        :label="text"
        :options="choices.map((choice) => ({ value: choice.id, label: choice.label }))"
        :model-value="chosen"
        @update:model-value="answer(id, $event)"
      />
      <p class="soft small">
        This cannot be undone, so a backup is made first.
        <template v-if="!isInItsPlace">The other file is left as it is.</template>
      </p>
    </template>
    <template #actions>
      <template v-if="done">
        <AppButton @click="emit('close')">Later</AppButton>
        <AppButton variant="primary" :icon="Send" @click="shell.overlay = { name: 'send' }">
          Send a copy…
        </AppButton>
      </template>
      <template v-else-if="report && (report.brings || isInItsPlace)">
        <AppButton @click="emit('close')">Cancel</AppButton>
        <AppButton variant="primary" :disabled="isBusy" @click="bringIn">
          {{ report.brings ? 'Bring them in' : 'Put this one back' }}
        </AppButton>
      </template>
      <AppButton v-else @click="emit('close')">Close</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.notes {
  display: grid;
  gap: var(--space-1);
  padding-left: var(--space-4);
  list-style: disc;
}
</style>

<script setup lang="ts">
import { z } from 'zod'
import { Label, Notes } from '@shared/core/fields'
import type { Infection } from '@shared/games/infection/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import { useDraft } from '@renderer/kit/use-draft'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import type { PassageForm } from './passage-forms'

const props = defineProps<{ matchId: string; form: PassageForm }>()
const emit = defineEmits<{ close: [] }>()
const { writeStory } = useCampaign<Infection>()
const { value: texts, discard } = useDraft(
  `passage/${props.matchId}/${props.form.fields[0]?.key}`,
  () => Object.fromEntries(props.form.fields.map(({ key, text }) => [key, text])),
  z.record(Label, Notes),
)

/** A field that was left as it was is not stored, so the app's own words go on following the facts. */
async function save() {
  const typed = texts.value
  const changed = props.form.fields.filter(({ key, text }) => (typed[key] ?? '').trim() !== text)
  const passages = Object.fromEntries(changed.map(({ key }) => [key, typed[key] ?? '']))
  if (changed.length && !(await writeStory(props.matchId, passages))) return
  discard()
  emit('close')
}

function saveByKey(event: KeyboardEvent) {
  // Otherwise the same Enter would press the button that gets the focus back.
  event.preventDefault()
  return save()
}
</script>

<template>
  <AppDialog :title="form.title" @close="emit('close')">
    <TextField
      v-for="({ key, label, rows, hint }, index) in form.fields"
      :key="key"
      :model-value="texts[key] ?? ''"
      :label="label"
      :rows="rows"
      :hint="hint"
      :autofocus="index === form.fields.length - 1"
      @update:model-value="texts[key] = $event"
      @keydown.enter="rows || saveByKey($event)"
    />
    <p class="soft small">Everyone can read this. It is printed in the report and the booklet.</p>
    <template #actions>
      <AppButton variant="primary" @click="save">Save</AppButton>
    </template>
  </AppDialog>
</template>

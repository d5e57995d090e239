<script setup lang="ts">
import { Megaphone, Trash2 } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { READ_ALOUD } from '@shared/core/notebook'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import ChoiceGroup from '@renderer/ui/fields/ChoiceGroup.vue'
import SelectField from '@renderer/ui/fields/SelectField.vue'
import TextField from '@renderer/ui/fields/TextField.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import { useContents } from './use-contents'
import { usePageForm } from './use-page-form'

const KINDS = [
  { value: 'scene', label: 'Scene' },
  { value: 'person', label: 'Person' },
  { value: 'place', label: 'Place' },
] as const

/** With no `id` it is a new page, which starts as a scene of `stageId`. */
const props = defineProps<{ id: string | null; stageId: string | null }>()
const emit = defineEmits<{ close: [] }>()
const { sections } = useContents()
const { form, stored, survivor, isEmpty, save, tearOut } = usePageForm(props.id, props.stageId)
const closeIf = (isDone: boolean) => isDone && emit('close')

/** The stages that are still to be played, and whichever one the scene has now. */
const stages = computed(() => {
  const own = sections.value.flatMap(({ title: group, entries, isPast }) =>
    entries
      .filter(({ kind, id }) => kind === 'stage' && (!isPast || id === form.value.stageId))
      .map(({ id, title }) => ({ value: id, label: title, group })),
  )
  const isGone = form.value.stageId && own.every(({ value }) => value !== form.value.stageId)
  const gone = isGone ? [{ value: form.value.stageId, label: 'An earlier stage' }] : []
  return [{ value: null, label: 'Anywhere' }, ...gone, ...own]
})

const body = useTemplateRef('body')
async function addPassage() {
  form.value.text = `${form.value.text.trimEnd()}\n\n${READ_ALOUD} `.trimStart()
  await nextTick()
  body.value?.querySelector('textarea')?.focus()
}

async function setPhoto(photo: string | null) {
  form.value.photo = photo
  return true
}
</script>

<template>
  <AppDialog
    :title="survivor ? `Your notes on ${survivor.name}` : id ? 'Edit the page' : 'A new page'"
    width="wide"
    @close="emit('close')"
  >
    <div v-if="!survivor" class="row field-row">
      <TextField v-model="form.title" class="title" label="Title" autofocus />
      <ChoiceGroup v-model="form.kind" label="Kind of page" hide-label :options="KINDS" />
      <SelectField
        v-if="form.kind === 'scene'"
        v-model="form.stageId"
        class="stage"
        label="Stage"
        :options="stages"
      />
    </div>
    <div ref="body">
      <TextField
        v-model="form.text"
        label="Text"
        :hint="`Begin a line with ${READ_ALOUD} to mark it to be read aloud. Only those lines and the picture can be shown.`"
        :rows="9"
        :autofocus="!!survivor"
      />
    </div>
    <div class="row">
      <AppButton :icon="Megaphone" @click="addPassage">Add a passage to read aloud</AppButton>
      <PhotoButton
        whose="this page"
        :shape="form.kind === 'person' ? 'portrait' : 'table'"
        :photo="form.photo ?? undefined"
        :save="setPhoto"
      >
        Picture
      </PhotoButton>
    </div>
    <template #actions>
      <AppButton v-if="stored" variant="danger" :icon="Trash2" @click="tearOut().then(closeIf)">
        Tear it out
      </AppButton>
      <AppButton variant="primary" :disabled="isEmpty" @click="save().then(closeIf)">
        Save
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.title {
  flex: 1 1 12rem;
}
.stage {
  flex: 0 1 13rem;
}
</style>

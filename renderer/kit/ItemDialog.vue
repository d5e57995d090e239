<script setup lang="ts" generic="T extends Item">
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, type Component } from 'vue'
import { byId } from '@shared/core/by-id'
import type { CollectionKind, Item } from '@shared/core/collection-kind'
import { explainIssue } from '@shared/core/fields'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'
import AppButton from '../ui/controls/AppButton.vue'
import { plain } from '../ui/plain'
import { newId } from './use-campaign'
import { useCollection } from './use-collection'
import { halfFilled, useDraft } from './use-draft'

/** Edits one item and saves it to the collection. Builders use it too. */
const props = defineProps<{
  kind: CollectionKind<T>
  item: T
  editor: Component
  width?: 'wide' | 'full'
  /** Enter saves and starts the next item, for typing in a whole box of cards. */
  offersAnother?: boolean
}>()
const emit = defineEmits<{ saved: [item: T]; close: [] }>()
const { own, put } = useCollection(props.kind)
const isNew = !own.value.some(({ id }) => id === props.item.id)

// A new item has another id each time, so its draft is named after the item that it started from.
const name = isNew ? `new/${props.kind.title(props.item)}` : props.item.id
const start = shallowRef(props.item)
// The caller may hold an older copy, such as the one that a match was started with.
const stored = () => byId(own.value, start.value.id) ?? start.value
const {
  value: draft,
  discard,
  reset,
} = useDraft<T>(`item/${props.kind.id}/${name}`, stored, halfFilled(props.kind.schema))
const parse = () => props.kind.schema.safeParse(plain(draft.value))
const wasRefused = ref(false)
/** It shows once Save has been refused, and goes as soon as it is mended. */
const problem = computed(() => {
  const error = wasRefused.value && parse().error
  return error ? explainIssue(error) : ''
})
const lastSaved = shallowRef('')
const form = useTemplateRef('form')
const formId = useId()

async function save(wantsAnother: boolean) {
  const { data } = parse()
  wasRefused.value = !data
  if (!data || !(await put([data]))) return
  emit('saved', data)
  discard()
  if (!wantsAnother || !props.kind.blank) return emit('close')
  lastSaved.value = props.kind.title(data)
  start.value = props.kind.blank(newId())
  reset()
  await nextTick()
  focusFirst()
}

const focusFirst = () => form.value?.querySelector<HTMLElement>('input, select, textarea')?.focus()
const isSeries = isNew && props.offersAnother && !!props.kind.blank && props.width !== 'full'
</script>

<template>
  <AppDialog
    :title="`${isNew ? 'New' : 'Edit'} ${kind.name}`"
    :width="width"
    @close="emit('close')"
  >
    <form :id="formId" ref="form" class="stack" novalidate @submit.prevent.stop="save(isSeries)">
      <Suspense @resolve="nextTick(focusFirst)">
        <component :is="editor" :key="draft.id" v-model="draft" />
      </Suspense>
    </form>
    <template #actions>
      <AppNotice v-if="problem" class="news" tone="bad" role="alert">{{ problem }}</AppNotice>
      <AppNotice v-else-if="lastSaved" class="news" tone="good" role="status">
        Saved “{{ lastSaved }}”
      </AppNotice>
      <AppButton v-if="isSeries" @click="save(false)">Save</AppButton>
      <AppButton variant="primary" submit :form="formId" shortcut="Enter">
        {{ isSeries ? 'Save and add another' : 'Save' }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
/* A line of its own, since the buttons leave a narrow dialog no room for it. */
.news {
  order: -1;
  flex-basis: 100%;
}
</style>

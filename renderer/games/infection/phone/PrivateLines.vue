<script setup lang="ts">
import { Pencil, Plus, Undo2 } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { ref } from 'vue'
import { byId } from '@shared/core/by-id'
import { capitalised } from '@shared/core/words'
import type { Infection } from '@shared/games/infection/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import TextField from '@renderer/ui/fields/TextField.vue'

/** A Survivor's Goals or secrets. `closed` says what became of a line, if anything. The slot follows each. */
const props = defineProps<{
  id: string
  list: 'goals' | 'secrets'
  noun: string
  lines: { id: string; text: string; closed: string }[]
}>()
const { edit, newId } = usePhone<Infection>()
const NOTHING = { lineId: '', text: '' }
const draft = useLocalStorage(`${props.id}/${props.list}`, { ...NOTHING }, { writeDefaults: false })

const drop = () => (draft.value = { ...NOTHING })
const saved = () => byId(props.lines, draft.value.lineId)

async function write(text: string) {
  const { id, list } = props
  const command = { type: 'write', id, list, lineId: draft.value.lineId, text } as const
  const isUnchanged = text.trim() === (saved()?.text ?? '')
  if (isUnchanged || (await edit(`Your ${props.noun}`, command))) drop()
}

/** The text that was last rubbed out, until it is put back or the page is left. */
const rubbedOut = ref('')

async function rubOut() {
  const text = saved()?.text ?? ''
  await write('')
  if (!draft.value.lineId) rubbedOut.value = text
}

async function putBack() {
  const { id, list, noun } = props
  const command = { type: 'write', id, list, lineId: newId(), text: rubbedOut.value } as const
  if (await edit(`Your ${noun}`, command)) rubbedOut.value = ''
}
</script>

<template>
  <h3>{{ capitalised(noun) }}s</h3>
  <div v-for="(line, index) in lines" :key="line.id" class="row">
    <p class="grow line" dir="auto">{{ line.text }}</p>
    <AppTag v-if="line.closed">{{ line.closed }}</AppTag>
    <AppButton
      v-else-if="!draft.lineId"
      variant="quiet"
      :icon="Pencil"
      :label="`Change ${noun} ${index + 1}`"
      @click="draft = { lineId: line.id, text: line.text }"
    />
    <slot :line-id="line.id" />
  </div>
  <AppButton
    v-if="rubbedOut && !lines.some(({ text }) => text === rubbedOut)"
    :icon="Undo2"
    @click="putBack"
  >
    Put back the {{ noun }} that you rubbed out
  </AppButton>
  <template v-if="draft.lineId">
    <TextField v-model="draft.text" :label="`Your ${noun}`" :rows="3" :maxlength="2000" />
    <div class="thumbs ends">
      <AppButton @click="drop">Cancel</AppButton>
      <AppButton v-if="saved()" variant="danger" @click="rubOut">Rub out</AppButton>
      <AppButton variant="primary" @click="write(draft.text)">Save</AppButton>
    </div>
  </template>
  <AppButton v-else :icon="Plus" adds @click="draft = { lineId: newId(), text: '' }">
    Write a {{ noun }}
  </AppButton>
</template>

<style scoped>
.line {
  flex-basis: 70%;
}
.ends {
  --thumb: 5rem;
}
</style>

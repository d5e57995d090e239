<script setup lang="ts">
import { LIMITS } from '@shared/core/fields'
import AppButton from '../controls/AppButton.vue'
import type { FieldModel } from './field-value'
import FieldFrame from './FieldFrame.vue'
import { useTypedText } from './typed-text'

const props = defineProps<
  FieldModel<string> & {
    label: string
    hideLabel?: boolean
    hint?: string
    placeholder?: string
    /** Makes it a text area of this many rows. */
    rows?: number
    /**
     * Reports on Enter or on leaving, not at each key: for a field whose change is a saved action.
     * Its handler returns a promise of whether the text was saved.
     */
    lazy?: boolean
    /** The id of what a lazy field edits, where one screen has the same label for several things. */
    of?: string
    autofocus?: boolean
    required?: boolean
    maxlength?: number
  }
>()
const typed = props.lazy ? useTypedText(props, `${props.of ?? ''}/${props.label}`) : null

function type({ target }: Event) {
  const text = (target as HTMLInputElement).value
  if (typed) typed.type(text)
  else props['onUpdate:modelValue']?.(text)
}
</script>

<template>
  <FieldFrame v-slot="{ id, describedBy }" :label="label" :hide-label="hideLabel" :hint="hint">
    <component
      :is="rows ? 'textarea' : 'input'"
      :id="id"
      class="control text-field"
      dir="auto"
      autocomplete="off"
      :value="typed ? typed.shown.value : modelValue"
      :rows="rows"
      :placeholder="placeholder"
      :autofocus="autofocus"
      :required="required"
      :maxlength="maxlength ?? (rows ? LIMITS.notes : LIMITS.name)"
      :aria-describedby="describedBy"
      :aria-invalid="typed?.isUnsaved.value || undefined"
      @input="type"
      @change="typed?.report()"
      @keydown.enter="rows || typed?.report()"
    />
    <div v-if="typed?.isUnsaved.value" class="row unsaved">
      <b class="grow small" role="status">Not saved yet</b>
      <AppButton @click="typed.report()">Save</AppButton>
      <AppButton variant="quiet" @mousedown.prevent @click="typed.drop()">Discard</AppButton>
    </div>
  </FieldFrame>
</template>

<style>
textarea.text-field {
  resize: vertical;
}
.text-field[aria-invalid] {
  border: 2px dashed var(--warn);
}
.field .unsaved b {
  color: var(--warn);
}
</style>

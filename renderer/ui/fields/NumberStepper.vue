<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onBeforeUnmount, ref } from 'vue'
import AppButton from '../controls/AppButton.vue'
import { useFieldValue, type FieldModel } from './field-value'
import FieldFrame from './FieldFrame.vue'

const props = withDefaults(
  defineProps<
    FieldModel<number> & {
      label: string
      hideLabel?: boolean
      min?: number
      max?: number
      step?: number
    }
  >(),
  { min: 0, max: 99, step: 1 },
)
const shown = useFieldValue(props)

function set(value: number) {
  const next = Math.min(props.max, Math.max(props.min, value))
  if (next !== shown.value) shown.value = next
}

/** Digits that are still being typed. */
const typed = ref<string | null>(null)
const PAUSE_MS = 1000

function report() {
  const value = Number.parseFloat(typed.value ?? '')
  typed.value = null
  if (Number.isFinite(value)) set(Number.isInteger(props.step) ? Math.round(value) : value)
}

// After a pause in typing, a number in range is reported, so that it is saved without an Enter.
function reportIfInRange() {
  const value = Number.parseFloat(typed.value ?? '')
  if (value >= props.min && value <= props.max) report()
}
const pause = useTimeoutFn(reportIfInRange, PAUSE_MS, { immediate: false })
// Leaving by key or menu, or quitting, takes the field away without a change event.
onBeforeUnmount(report)
useEventListener('beforeunload', report)

function type({ target }: Event) {
  typed.value = (target as HTMLInputElement).value
  pause.start()
}
</script>

<template>
  <FieldFrame v-slot="{ id }" :label="label" :hide-label="hideLabel">
    <div class="stepper" data-repeats>
      <AppButton
        :icon="Minus"
        :label="`Decrease ${label}`"
        tabindex="-1"
        :disabled="shown <= min"
        @click="set(shown - step)"
      />
      <input
        :id="id"
        class="control"
        type="number"
        :value="typed ?? shown"
        :min="min"
        :max="max"
        :step="Number.isInteger(step) ? 1 : 'any'"
        @input="type"
        @change="report"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <AppButton
        :icon="Plus"
        :label="`Increase ${label}`"
        tabindex="-1"
        :disabled="shown >= max"
        @click="set(shown + step)"
      />
    </div>
  </FieldFrame>
</template>

<style>
.stepper {
  display: flex;
  gap: 2px;
}
.stepper input {
  width: 3.25rem;
  padding-inline: 0;
  font-weight: 600;
  text-align: center;
}
.stepper input::-webkit-inner-spin-button {
  display: none;
}
</style>

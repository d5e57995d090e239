<script setup lang="ts">
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { DIGITS } from '../parts/choices'
import { isOnPhone } from './on-phone'

/** Big buttons that each end the step, on the keys 1, 2, 3… Only a phone shows `about`. */
const props = defineProps<{
  choices: { label: string; hint?: string; about?: string; run(): unknown }[]
}>()
const onPhone = isOnPhone()

useKeys(() =>
  props.choices
    .slice(0, DIGITS.length)
    .map(({ label, run }, index) => ({ keys: DIGITS.slice(index, index + 1), does: label, run })),
)
</script>

<template>
  <div class="choice-buttons">
    <AppButton
      v-for="(choice, index) in choices"
      :key="index"
      :shortcut="onPhone ? undefined : DIGITS[index]"
      @click="choice.run"
    >
      <span class="grow">
        <bdi>{{ choice.label }}</bdi>
        <span v-if="choice.hint" class="soft small-print">{{ choice.hint }}</span>
        <span v-if="onPhone && choice.about" class="about small-print">{{ choice.about }}</span>
      </span>
    </AppButton>
  </div>
</template>

<style scoped>
.choice-buttons {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--choice-width, 12rem), 1fr));
  gap: var(--space-2);
}
.choice-buttons > * {
  min-height: 3.25rem;
  font-size: var(--text-m);
  text-align: start;
}
.about {
  font-size: var(--text-s);
}
</style>

<script setup lang="ts" generic="Step extends string">
import { ArrowLeft, ArrowRight, Play } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from './controls/AppButton.vue'
import DraftNote from './fields/DraftNote.vue'
import { claimDraft } from './fields/form-draft'

const props = defineProps<{
  title: string
  /** A quiet line under the title. */
  note?: string | null
  steps: readonly { id: Step; title: string }[]
  /** The text of the button that starts play. It is offered at every step, for regulars. */
  startLabel: string
  /** Why play cannot start yet. */
  problem?: string | null
}>()
const step = defineModel<Step>('step', { required: true })
const emit = defineEmits<{ start: [] }>()
const draft = claimDraft()
const index = computed(() =>
  Math.max(
    0,
    props.steps.findIndex(({ id }) => id === step.value),
  ),
)
const previous = computed(() => props.steps[index.value - 1])
const next = computed(() => props.steps[index.value + 1])
</script>

<template>
  <div class="wizard">
    <div class="wizard-top row">
      <div>
        <h1>{{ title }}</h1>
        <p v-if="note" class="soft small">{{ note }}</p>
      </div>
      <nav aria-label="Steps" class="wizard-steps">
        <button
          v-for="(one, at) in steps"
          :key="one.id"
          type="button"
          :aria-current="at === index ? 'step' : undefined"
          :data-passed="at < index"
          @click="step = one.id"
        >
          <span aria-hidden="true">{{ at + 1 }}</span>
          {{ one.title }}
        </button>
      </nav>
    </div>
    <div class="wizard-body"><slot /></div>
    <div class="wizard-foot row">
      <AppButton v-if="previous" :icon="ArrowLeft" @click="step = previous.id">Back</AppButton>
      <slot name="actions" />
      <DraftNote v-if="draft" :draft="draft" words="Clear the whole set-up" />
      <p class="wizard-problem grow small" role="status">{{ problem }}</p>
      <AppButton
        :variant="next ? undefined : 'primary'"
        :icon="Play"
        :disabled="!!problem"
        @click="emit('start')"
      >
        {{ startLabel }}
      </AppButton>
      <AppButton v-if="next" variant="primary" :icon="ArrowRight" @click="step = next.id">
        Next: {{ next.title }}
      </AppButton>
    </div>
  </div>
</template>

<style>
.wizard {
  display: flex;
  flex-direction: column;
  min-height: 100%;
}
.wizard-top {
  gap: 0 var(--space-4);
  padding: var(--space-3) var(--space-5) 0;
}
.wizard-steps {
  display: flex;
  flex-wrap: wrap;
  margin-left: auto;
}
.wizard-steps button {
  display: flex;
  align-items: center;
  gap: 0.375rem;
  min-height: var(--target);
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  color: var(--ink-soft);
  font-size: var(--text-s);
  font-weight: 600;
}
.wizard-steps span {
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  font-size: var(--text-xs);
}
.wizard-steps [data-passed='true'] span {
  border-color: var(--accent);
  color: var(--accent);
}
.wizard-steps [aria-current] {
  color: var(--ink);
}
.wizard-steps [aria-current] span {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-fill);
}
.wizard-body {
  flex: 1;
  padding: var(--space-3) var(--space-5);
}
.wizard-foot {
  position: sticky;
  bottom: 0;
  z-index: 2;
  padding: var(--space-2) var(--space-5);
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.wizard-problem {
  color: var(--warn);
  text-align: end;
}
</style>

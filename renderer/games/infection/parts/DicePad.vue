<script setup lang="ts">
import { useKeys } from '@renderer/ui/input/keys'
import { DIGITS } from './choices'

/** Enters a real die with one tap or key. A double tap enters two, unless the first `endsStep`. */
const props = withDefaults(defineProps<{ label: string; sides?: number; endsStep?: boolean }>(), {
  sides: 10,
})
const emit = defineEmits<{ roll: [value: number] }>()

function press(key: string) {
  const value = Number(key) || 10
  if (DIGITS.includes(key) && value <= props.sides) emit('roll', value)
}

useKeys(() => [{ keys: DIGITS, shown: '1–9, 0', does: 'Enter a real die (0 is 10)', run: press }])
defineExpose({ press })
</script>

<template>
  <fieldset>
    <legend class="soft small truncate">{{ label }}</legend>
    <div class="pad" :data-repeats="!endsStep || undefined">
      <button
        v-for="face in sides"
        :key="face"
        type="button"
        class="display"
        @click="emit('roll', face)"
      >
        {{ face }}
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  max-width: 100%;
  margin-bottom: var(--space-1);
  font-weight: 600;
}
.pad {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr));
  gap: 3px;
}
button {
  min-height: 3rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: var(--text-l);
}
button:hover {
  border-color: var(--accent);
  background: var(--accent-wash);
}
@media (width < 1300px) {
  .pad:has(> :nth-child(10)) {
    grid-template-columns: repeat(5, 1fr);
  }
  button {
    min-height: var(--target);
  }
}
</style>

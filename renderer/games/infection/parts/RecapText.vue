<script setup lang="ts">
import { computed } from 'vue'
import FitBox from './FitBox.vue'

const props = defineProps<{ lines: string[]; least: number }>()
const MOST_PARAGRAPHS = 8

/** A long evening's sentences are run together, to fit. The last, where it left off, stands alone. */
const paragraphs = computed(() => {
  const story = props.lines.slice(0, -1)
  const size = Math.ceil(story.length / MOST_PARAGRAPHS)
  const joined = story.flatMap((_, at) => (at % size ? [] : story.slice(at, at + size).join(' ')))
  return [...joined, ...props.lines.slice(-1)]
})
</script>

<template>
  <FitBox
    :of="lines"
    :across="30"
    :least="least"
    :most="1.6"
    role="group"
    aria-label="Recap"
    tabindex="0"
  >
    <div class="recap">
      <p v-for="(line, index) in paragraphs" :key="index" dir="auto">{{ line }}</p>
    </div>
  </FitBox>
</template>

<style scoped>
.recap {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.45em;
  padding: 0.5em 1em;
  border-inline-start: 0.2em solid var(--accent);
  white-space: pre-wrap;
}

p:last-child {
  font-weight: 600;
}
</style>

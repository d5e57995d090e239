<script setup lang="ts">
import type { SceneText } from '@shared/games/infection/director/words'

/** What Safehouse gives the table to read aloud. */
defineProps<{ scene: SceneText; isBrief?: boolean }>()
</script>

<template>
  <section class="scene-card" aria-label="Read aloud" aria-live="polite" :data-brief="isBrief">
    <div v-if="!isBrief" class="row">
      <h2 class="grow">{{ scene.title }}</h2>
      <span class="soft small">Read aloud · house rule</span>
    </div>
    <p v-for="(line, index) in scene.lines" :key="index" dir="auto">{{ line }}</p>
  </section>
</template>

<style scoped>
.scene-card {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-left: 0.3rem solid var(--line-strong);
  border-radius: var(--radius-l);
  background: var(--surface);
  font-size: clamp(1rem, 1.45vw, 1.6rem);
  line-height: 1.35;
}
.row {
  gap: 0 var(--space-2);
  align-items: baseline;
}
[data-brief='true'] {
  gap: 0;
  padding-block: var(--space-1);
  font-size: var(--text-s);
}
</style>

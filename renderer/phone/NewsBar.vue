<script setup lang="ts">
import { computed } from 'vue'
import type { News } from '@shared/campaign/phone/news'

/** What has happened since the player last acted: what it did to them, or else the latest line. */
const props = defineProps<{ news: News[] }>()
const toYou = computed(() => props.news.find((one) => one.toYou)?.toYou)
</script>

<template>
  <details v-if="news[0]" class="small" :data-to-you="!!toYou">
    <summary>
      <span role="status" aria-label="What just happened">
        <b v-if="toYou">{{ toYou }}</b>
        <span v-if="!news[0].toYou" :class="toYou ? 'truncate' : 'two-lines'">
          {{ news[0].text }}
        </span>
      </span>
    </summary>
    <ol aria-label="Since you last acted" tabindex="0">
      <li v-for="{ seq, text } in news" :key="seq">{{ text }}</li>
    </ol>
  </details>
</template>

<style scoped>
details {
  padding-inline: var(--space-3);
  border-bottom: 1px solid var(--line);
  background: var(--raised);
  line-height: 1.25;
}
[data-to-you='true'] {
  border-left: 0.4rem solid var(--warn);
  background: var(--warn-wash);
}
summary {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-block: var(--space-1);
  font-weight: 400;
}
summary::after {
  content: '▾' / '';
}
[open] summary::after {
  rotate: 180deg;
}
summary > span {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
}
ol {
  max-height: 40vh;
  overflow: auto;
}
li {
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
}
</style>

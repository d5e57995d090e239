<script setup lang="ts">
import { computed, type Component } from 'vue'

/** One stop on the trail. `mark` is a number, a sign or an icon, and the slot holds its buttons. */
const props = defineProps<{
  when: 'past' | 'now' | 'ahead'
  mark: number | string | Component
  eyebrow?: string
  title: string
  text?: string
  to?: string
}>()
const lines = computed(() => (props.when === 'past' ? 'truncate' : 'two-lines'))
</script>

<template>
  <li :data-when="when">
    <span class="mark display" aria-hidden="true">
      <template v-if="typeof mark === 'number' || typeof mark === 'string'">{{ mark }}</template>
      <component :is="mark" v-else :size="18" />
    </span>
    <div class="body">
      <a :href="to && `#${to}`" class="words">
        <span v-if="eyebrow" class="eyebrow">{{ eyebrow }}</span>
        <b :class="lines" dir="auto">{{ title }}</b>
        <span v-if="text" class="soft small" :class="lines" dir="auto">
          {{ text }}
        </span>
      </a>
      <slot />
    </div>
  </li>
</template>

<style scoped>
/* The trail's line is each stop's border, which runs from its mark to the next. */
li {
  display: flex;
  align-items: start;
  gap: var(--space-3);
  margin-inline-start: calc(1.125rem - 1.5px);
  border-inline-start: 3px dotted var(--line-strong);
}
li[data-when='past'] {
  border-inline-start: 3px solid var(--accent);
}
li:last-child {
  padding-inline-start: 3px;
  border: none;
}
.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.25rem;
  height: 2.25rem;
  margin-inline-start: calc(-1.125rem - 1.5px);
  border: 2px solid var(--line-strong);
  border-radius: 50%;
  background: var(--surface);
  color: var(--ink-soft);
  font-size: 1.125rem;
}
[data-when='past'] .mark {
  border: none;
  background: var(--accent);
  color: var(--on-fill);
}
[data-when='now'] .mark {
  border: 3px solid var(--accent);
  color: var(--accent);
}
.body {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: var(--space-1) var(--space-2);
  min-width: 0;
  margin-block: calc(-1 * var(--space-2)) var(--space-2);
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  border-radius: var(--radius);
}
[data-when='now'] .body {
  margin-block: 0 var(--space-4);
  padding-block: var(--space-3);
  background: var(--accent-wash);
}
.words {
  flex: 1 1 11rem;
  align-content: center;
  min-width: 0;
  min-height: var(--target);
  color: inherit;
  overflow-wrap: anywhere;
  text-decoration: none;
}
.eyebrow,
.truncate {
  display: block;
}
a[href]:hover b {
  text-decoration: underline;
}
[data-when='ahead'] b {
  font-weight: 500;
}
</style>

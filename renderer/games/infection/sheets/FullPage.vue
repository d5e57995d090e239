<script setup lang="ts">
import { remindersOf, type Reminder } from '@shared/games/infection/reference'

/** A sheet as tall as the paper, so that `RuledLines` take up the slack. It ends in some rules. */
defineProps<{ reminders?: Reminder[] }>()
</script>

<template>
  <section class="sheet page">
    <slot />
    <footer v-if="reminders" class="keep-together">
      <p v-for="{ title, source, text } in remindersOf(reminders)" :key="title">
        <b>{{ title }}{{ source === 'house' ? ' †' : '.' }}</b>
        {{ text }}
      </p>
      <p class="soft">
        Tick kit while it is carried, and all else once it is lost, spent or done. Your rulings come
        before any house rule&nbsp;(†).
      </p>
    </footer>
  </section>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  gap: 3mm;
  /* A border on the very edge of the page would be shaved. */
  padding-inline: 0.3mm;
}
@media print {
  .page {
    min-height: var(--page-height);
  }
}
.page :deep(h2) {
  margin: 0 0 1mm;
  padding-bottom: 0.5mm;
  border-bottom: 1pt solid;
  font-size: 12pt;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
.page :deep(.tick-box) {
  flex: none;
  font-style: normal;
}
footer {
  padding-top: 2mm;
  border-top: 1.5pt solid;
  font-size: 7.5pt;
  line-height: 1.25;
  columns: 3;
  column-gap: 4mm;
}
footer p {
  padding-bottom: 1mm;
  break-inside: avoid;
}
</style>

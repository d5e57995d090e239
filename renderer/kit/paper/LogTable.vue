<script setup lang="ts">
import RuledLines from '../../ui/paper/RuledLines.vue'

/** The latest games, and then lines for those to come, in whatever room the page has spare. */
const props = defineProps<{
  title: string
  /** Small print beside the title. */
  note?: string
  /** `width` is a CSS grid track. */
  columns: { name: string; width: string }[]
  rows: (string | number | undefined)[][]
}>()
const grid = { gridTemplateColumns: props.columns.map(({ width }) => width).join(' ') }
</script>

<template>
  <div class="log">
    <h2>
      {{ title }}
      <span>{{ note }}</span>
    </h2>
    <p class="line heads" :style="grid">
      <b v-for="{ name } in columns" :key="name">{{ name }}</b>
    </p>
    <p v-for="(row, line) in rows" :key="line" class="line" :style="grid">
      <bdi v-for="(cell, column) in row" :key="column" class="two-lines">{{ cell }}</bdi>
    </p>
    <RuledLines />
  </div>
</template>

<style scoped>
.log {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  break-inside: avoid;
}
h2 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  margin: 2mm 0 0.5mm;
  font-size: 12pt;
}
h2 span {
  font: 9pt var(--font);
  letter-spacing: 0;
  text-transform: none;
}
.line {
  display: grid;
  align-items: baseline;
  gap: 3mm;
  padding-block: 0.5mm;
  border-bottom: 0.5pt solid var(--line);
  font-size: 8.5pt;
}
.heads {
  padding: 0;
  border-bottom: 0.75pt solid;
  font-size: 7.5pt;
}
bdi {
  text-align: left;
}
.ruled {
  min-height: calc(7.5mm + var(--fit, 0) * 21mm);
}
</style>

<script setup lang="ts">
import type { TickLine } from './tick-lines'

/** Lines to tick off, then empty ones: at least one, and enough to make `rows`. */
defineProps<{ title: string; lines: TickLine[]; rows: number }>()
</script>

<template>
  <div>
    <h2>{{ title }}</h2>
    <p v-for="({ text, isTicked }, index) in lines" :key="index" class="write-in">
      <i class="tick-box" :data-ticked="isTicked" />
      <bdi class="grow">{{ text }}</bdi>
    </p>
    <p v-for="row in Math.max(1, rows - lines.length)" :key="`spare ${row}`" class="write-in">
      <i class="tick-box" />
    </p>
  </div>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: 1mm;
  min-height: 6.5mm;
  padding-block: 0.6mm;
  font-size: 9pt;
  line-height: 1.25;
  break-inside: avoid;
}
</style>

<script setup lang="ts">
import type { Sum } from '@shared/core/source'
import SourceMark from './SourceMark.vue'

/** "Loot 3 (printed) + Survival 2 (printed)". The caller shows the total. */
defineProps<{ sum: Sum }>()
</script>

<template>
  <span class="sum-terms">
    <span v-for="({ label, value, source }, index) in sum.terms" :key="index">
      {{ value < 0 ? '−' : index ? '+' : '' }} {{ label }}
      <b>{{ Math.abs(value) }}</b>
      {{ ' ' }}
      <SourceMark :source="source" />
    </span>
  </span>
</template>

<style>
:where(.sum-terms) {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0.15em 0.35em;
}
</style>

<script setup lang="ts">
import FittedName from '../../ui/FittedName.vue'

/** The head of one match in the booklet. `colour` is that of the line under it. */
defineProps<{ title: string; about: string; colour: string }>()
</script>

<template>
  <div class="head one-line" :style="{ borderColor: colour }">
    <h1 class="headline grow"><FittedName :text="title" /></h1>
    <p class="eyebrow">{{ about }}</p>
  </div>
</template>

<style scoped>
.head {
  margin-bottom: 1.5mm;
  border-bottom: 1.5pt solid;
}
.head h1 {
  margin: 0;
  border: 0;
  font-size: 18pt;
}
</style>

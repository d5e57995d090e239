<script setup lang="ts">
/** Takes whatever room is spare in a column, and shows only the lines that fit whole. */
withDefaults(defineProps<{ title?: string; most?: number }>(), { most: 38 })
</script>

<template>
  <div class="ruled">
    <div class="lines">
      <div v-if="title">
        <h2>{{ title }}</h2>
        <span class="write-in" />
      </div>
      <span v-for="line in most" :key="line" class="write-in" />
    </div>
  </div>
</template>

<style scoped>
.ruled {
  position: relative;
  flex: 1;
  contain: strict;
}
/* What does not fit wraps to a column that is out of sight. */
.lines {
  position: absolute;
  inset: 0;
  display: flex;
  flex-flow: column wrap;
  column-gap: 1mm;
}
.lines::before {
  height: 1px;
  content: '';
}
.lines::before,
.lines > * {
  width: 100%;
}
.ruled h2 {
  margin: 2mm 0 0;
  font-size: 12pt;
}
</style>

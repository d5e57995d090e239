<script setup lang="ts">
withDefaults(defineProps<{ label?: string; count?: number; ticked?: number | boolean }>(), {
  count: 1,
  ticked: 0,
})
</script>

<template>
  <span class="ticks">
    <span class="boxes">
      <span v-for="box in count" :key="box" class="tick-box" :data-ticked="box <= Number(ticked)" />
    </span>
    <bdi v-if="label">{{ label }}</bdi>
  </span>
</template>

<style scoped>
.ticks {
  display: inline-flex;
  align-items: center;
  margin: 0.3mm 1.5mm 0.3mm 0;
  vertical-align: middle;
}
.boxes:not(:last-child) {
  flex: none;
  max-width: 70%;
}
</style>

<script setup lang="ts">
/** The slot is a line of small print beside the title. */
defineProps<{ title: string }>()
</script>

<template>
  <header>
    <h1 class="two-lines">
      <bdi>{{ title }}</bdi>
    </h1>
    <p class="soft"><slot /></p>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: 6mm;
  padding-bottom: 1mm;
  border-bottom: 1.5pt solid;
}
h1 {
  margin: 0;
  padding: 0;
  border: 0;
}
p {
  flex: none;
  max-width: 65mm;
  font-size: 8pt;
  line-height: 1.25;
  text-align: end;
}
</style>

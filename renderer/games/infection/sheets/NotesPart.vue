<script setup lang="ts">
import RuledLines from '@renderer/ui/paper/RuledLines.vue'

defineProps<{ notes?: string[] }>()
</script>

<template>
  <div class="notes">
    <h2>Notes</h2>
    <p v-for="(text, index) in notes" :key="index" dir="auto">{{ text }}</p>
    <RuledLines />
  </div>
</template>

<style scoped>
.notes {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
}
p {
  font-size: 9pt;
  white-space: pre-wrap;
}
.ruled {
  min-height: 7.5mm;
}
</style>

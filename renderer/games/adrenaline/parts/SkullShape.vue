<script setup lang="ts">
defineProps<{ x: number; y: number; scale?: number }>()
</script>

<template>
  <path
    :transform="`translate(${x} ${y}) scale(${scale ?? 1})`"
    fill-rule="evenodd"
    d="M0-9c5 0 8.5 3.3 8.5 7.8 0 2.7-1.4 4.5-3.5 5.6V9H2.5V6.5H1V9h-2V6.5h-1.5V9H-5V4.4c-2.1-1.1-3.5-2.9-3.5-5.6C-8.5-5.7-5-9 0-9zM-3.6-3.3a2.3 2.3 0 1 0 .01 0zM3.6-3.3a2.3 2.3 0 1 0 .01 0z"
  />
</template>

<script setup lang="ts">
defineProps<{ tag: string; text: string }>()
</script>

<template>
  <p class="caption">
    <span class="slanted">
      <b class="headline">{{ tag }}</b>
    </span>
    <span class="slanted">
      <bdi class="display two-lines">{{ text }}</bdi>
    </span>
  </p>
</template>

<style scoped>
.caption {
  --headline-ink: var(--ground);
  --headline-shadow: none;

  display: flex;
  color: var(--ground);
  font-size: 1.2em;
  text-transform: uppercase;
}
.slanted {
  display: flex;
  align-items: center;
  padding: 0.25em 0.75em;
  background: #fff;
}
.slanted:first-child {
  flex: none;
  background: var(--pink);
}
</style>

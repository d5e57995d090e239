<script setup lang="ts">
/** Room to write, which grows to fill its page. They are borders, since backgrounds do not print. */
const LINES_ON_A_PAGE = 38
</script>

<template>
  <div class="ruled" aria-hidden="true">
    <p v-for="line in LINES_ON_A_PAGE" :key="line" class="write-in" />
  </div>
</template>

<style scoped>
.ruled {
  flex: 1 0 7.5mm;
  contain: strict;
}
</style>

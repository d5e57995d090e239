<script setup lang="ts">
/** The town at dawn, along the foot of its box. */
defineProps<{ hasHorde?: boolean }>()
</script>

<template>
  <div class="town" :data-horde="hasHorde" />
</template>

<style scoped>
.town {
  --town: url('../art/town.svg') left bottom / auto 100% repeat-x;

  background: var(--town);
}
[data-horde='true'] {
  background:
    url('../art/horde.svg') right bottom / auto 74% no-repeat,
    var(--town);
}
/* Text runs over the top of the picture, and would take the system's colours. */
@media (forced-colors: active) {
  .town {
    visibility: hidden;
  }
}
</style>

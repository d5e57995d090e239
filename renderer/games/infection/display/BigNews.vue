<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'

/** A sentence in two hands: its subject in print, and the rest in marker pen. */
defineProps<{ subject: string; remark: string; detail?: string }>()
</script>

<template>
  <div class="big-news">
    <h2 class="headline"><FittedName :text="subject" :wrapped="0.56" /></h2>
    <div class="one-line">
      <p class="remark marker-pen">{{ remark }}</p>
      <FittedName v-if="detail" class="detail display" :text="detail" :wrapped="0.85" />
    </div>
  </div>
</template>

<style scoped>
.big-news {
  margin-block: auto;
}
h2 {
  font-size: 6.4rem;
  line-height: 0.92;
}
.one-line {
  gap: 2rem;
  margin-top: 0.3rem;
}
.remark {
  color: var(--amber);
  font-size: 2.9rem;
  rotate: -2deg;
}
.detail {
  font-size: 1.6rem;
}
</style>

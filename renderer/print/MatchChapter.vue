<script setup lang="ts">
import AppPhoto from '../ui/photo/AppPhoto.vue'
import type { PaperStory } from './story'

/** A match as its game tells it, with the group's own notes and photo. */
const props = defineProps<{ story: PaperStory; matchId: string | null }>()
const told = props.story.told(props.matchId)
</script>

<template>
  <article v-if="told">
    <component :is="story.chapter" :season="story.season" :told="told" />
    <div class="remembered">
      <AppPhoto class="table-photo" :photo="told.match.photo" alt="The table" />
      <p v-if="told.match.notes" class="as-typed">{{ told.match.notes }}</p>
    </div>
  </article>
</template>

<style scoped>
.remembered {
  display: flow-root;
  break-before: avoid;
}
:deep(.table-photo) {
  float: right;
  height: 36mm;
  margin: 2mm 0 0 4mm;
}
p {
  margin-top: 2mm;
  padding-left: 3mm;
  border-left: 1.5pt solid;
}
</style>

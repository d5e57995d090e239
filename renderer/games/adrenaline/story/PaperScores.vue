<script setup lang="ts">
import FittedName from '@renderer/ui/FittedName.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'
import type { Placed } from './placed'

defineProps<{ placed: Placed[] }>()
</script>

<template>
  <ol>
    <li v-for="{ id, place, character, name, detail, score } in placed" :key="id" class="one-line">
      <b class="headline">{{ place }}</b>
      <CharacterBadge v-if="character" :character="character" />
      <FittedName class="name display" :text="name" />
      <span class="soft small">{{ detail }}</span>
      <b class="headline">{{ score }}</b>
    </li>
  </ol>
</template>

<style scoped>
li {
  padding-block: 0.15em;
  border-bottom: 0.5pt solid var(--line);
  break-inside: avoid;
}
.name,
.headline {
  font-size: 1.25em;
}
.headline {
  min-width: 1.3em;
  text-align: center;
}
</style>

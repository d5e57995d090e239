<script setup lang="ts">
import type { Killshot } from '@shared/games/adrenaline/match/words/story'
import CharacterBadge from '../parts/CharacterBadge.vue'

defineProps<{ killshots: Killshot[] }>()
</script>

<template>
  <ol aria-label="Killshots">
    <li
      v-for="({ killer, victim, isOverkill, isDouble, newLeader }, index) in killshots"
      :key="index"
    >
      <b class="number soft">{{ index + 1 }}</b>
      <span>
        <CharacterBadge :character="killer.character" />
        <b>
          <bdi>{{ killer.player }}</bdi>
        </b>
        {{ isOverkill ? 'overkills' : 'kills' }}
        <CharacterBadge :character="victim.character" />
        <bdi>{{ `${victim.player}${isDouble ? ': a double kill.' : '.'}` }}</bdi>
        {{ ' ' }}
        <em v-if="newLeader">
          <bdi>{{ newLeader.player }}</bdi>
          takes the lead.
        </em>
      </span>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.6em;
  padding-block: 0.12em;
  break-inside: avoid;
}
.number {
  flex: 0 0 1.3em;
  text-align: end;
}
em {
  color: var(--accent);
  font-weight: 600;
}
</style>

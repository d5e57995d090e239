<script setup lang="ts">
import type { CharacterId } from '@shared/games/adrenaline/data/characters'
import AppPhoto from '@renderer/ui/photo/AppPhoto.vue'
import CharacterBadge from './CharacterBadge.vue'
import { LOOKS } from './looks'

/** A character's token and, where there is one, a photo ringed in its colour. `--face` sizes it. */
defineProps<{
  character: CharacterId
  photo: string | undefined
  /** In a list, a token alone is as wide as a photo with its token, so that the names line up. */
  inList?: boolean
}>()
</script>

<template>
  <span class="face" :class="{ 'in-list': inList }" :style="{ '--own': LOOKS[character].colour }">
    <AppPhoto :photo="photo" />
    <CharacterBadge :character="character" />
  </span>
</template>

<style scoped>
.face {
  display: inline-flex;
  flex: none;
  align-items: end;
  vertical-align: -0.2em;
}
.in-list {
  justify-content: center;
  width: calc(var(--face, 1.5em) * 1.17);
}
.face :deep(.photo) {
  width: var(--face, 1.5em);
  height: var(--face, 1.5em);
  border: 2px solid var(--own);
  border-radius: 50%;
}
/* The token is the key to the damage on the boards, so it stays, on the photo's edge. */
:deep(.photo) + .character-badge {
  margin-left: -0.65em;
  font-size: calc(var(--face, 1.5em) * 0.48);
  filter: drop-shadow(0 0 1px var(--surface)) drop-shadow(0 0 1px var(--surface));
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { OwnWeaponIndex } from '@shared/games/adrenaline/data/cards'
import { CHARACTERS, type CharacterId } from '@shared/games/adrenaline/data/characters'
import FittedName from '@renderer/ui/FittedName.vue'
import CharacterFace from '../parts/CharacterFace.vue'
import CharacterFigure from '../parts/CharacterFigure.vue'
import { colourOf } from '../parts/looks'
import CardLines from './CardLines.vue'
import { useCards } from './use-cards'

/** `ownWeapons` says which of its two to show. With none, as without the DLC, it has no ability either. */
const props = defineProps<{
  character: CharacterId
  ownWeapons: OwnWeaponIndex[]
  photo?: string
}>()
const { ability, ownWeapon, keep } = useCards()
const cards = computed(() => {
  const weapons = props.ownWeapons.map((slot) => ownWeapon(props.character, slot))
  return weapons.length ? [ability(props.character), ...weapons] : []
})
</script>

<template>
  <div
    class="character-card"
    role="group"
    :aria-label="CHARACTERS[character].name"
    :style="{ '--own': colourOf(character) }"
  >
    <div class="top game-ground">
      <CharacterFigure :character="character" />
      <div class="grow">
        <h2 class="headline one-line">
          <CharacterFace :character="character" :photo="photo" />
          <FittedName :text="CHARACTERS[character].name" />
        </h2>
        <slot />
      </div>
    </div>
    <div class="cards"><CardLines :cards="cards" @saved="keep" /></div>
  </div>
</template>

<style scoped>
.character-card {
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
.top {
  display: flex;
  align-items: center;
  padding: var(--space-2) var(--space-3) 0 0;
  border-bottom: 0.3rem solid var(--own);
  background-image: linear-gradient(
    102deg,
    color-mix(in srgb, var(--own) 28%, var(--ground)) calc(var(--figure) * 0.86),
    transparent 0
  );
}
.figure {
  flex: none;
  align-self: end;
  margin-right: var(--space-4);
}
h2 {
  --headline-ink: var(--own);
  --headline-shadow: none;

  gap: 0.2em;
  margin-bottom: var(--space-2);
  font-size: 1.75rem;
}
.cards {
  margin-top: -1px;
  padding-inline: var(--space-3) var(--space-1);
}
</style>

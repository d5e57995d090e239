<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '@shared/games/project-z/data/card'
import { findWeapons, shortName } from '@shared/games/project-z/data/weapons'
import { characterId } from '@shared/games/project-z/roster/aftermath'
import { conditionOf } from '@shared/games/project-z/roster/fielding'
import {
  CONDITION_NAMES,
  miniatureName,
  shownNumber,
  type Miniature,
  type Team,
} from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import TapedPhoto from '../parts/TapedPhoto.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'
import type { Opened } from './opened'

/** One miniature on its team's page. The slot holds its marks. */
const { team, card, miniature, rulings } = defineProps<{
  team: Team
  card: Card
  miniature: Miniature
  rulings: Rulings
}>()
const emit = defineEmits<{ open: [opened: Opened] }>()
const number = computed(() => miniature.number)
const shown = computed(() => shownNumber(miniature))
const condition = computed(() => conditionOf(team, miniature, rulings))
const hands = computed(() => {
  const held = findWeapons(miniature.weapons, team.weapons).filter(({ id }) => id !== 'sight')
  const sighted = miniature.weapons.includes('sight') && held.find(({ range }) => range !== null)
  if (!held.length) return [{ held, name: 'Unarmed' }]
  return held.map((weapon, hand) => ({
    held: [weapon],
    name: shortName(weapon) + (sighted && held.indexOf(sighted) === hand ? ' with Sight' : ''),
  }))
})
</script>

<template>
  <div class="tile" role="group" :aria-label="`Miniature ${shown}`" :data-condition="condition">
    <button type="button" class="person" @click="emit('open', { type: 'miniature', number })">
      <span class="unseen">Edit #{{ shown }}</span>
      <TapedPhoto
        :id="characterId(team.id, number)"
        :photo="miniature.photo"
        :number="number"
        :name="miniatureName(miniature, card)"
        :stamp="condition === 'ready' ? undefined : CONDITION_NAMES[condition]"
      />
    </button>
    <div class="facts">
      <span class="headline" aria-hidden="true">{{ shown }}</span>
      <button
        v-for="({ held, name }, hand) in hands"
        :key="hand"
        type="button"
        class="hand"
        :data-alone="hands.length === 1"
        @click="emit('open', { type: 'arm', number, hand })"
      >
        <span class="unseen">Weapon {{ hand + 1 }}:</span>
        <WeaponIcons :held="held" />
        <bdi class="breakable">{{ name }}</bdi>
      </button>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template-columns: min(52%, 8em) minmax(0, 1fr);
  gap: 0.65em;
  min-height: 10.5em;
}
.person {
  display: grid;
}
.person:hover > .taped-photo {
  rotate: none;
}
[data-condition='dead'] {
  --stamp: #b32a22;
  --stamp-ink: #fff;
}
[data-condition='dead'] :deep(.photo) {
  opacity: 0.4;
}
.facts {
  position: relative;
  max-width: 6.5em;
  display: flex;
  flex-direction: column;
}
.facts > :deep(.marks) {
  margin-top: auto;
}
.headline {
  color: var(--accent);
  font-size: 1.7em;
  line-height: 0.9;
}
.hand {
  display: grid;
  align-content: center;
  min-height: max(2.75em, var(--target));
  border-radius: 0.25em;
  text-align: start;
}
.hand:hover {
  color: var(--accent);
}
.hand bdi {
  font-size: max(0.76em, var(--text-xs));
  line-height: 1.15;
}
.weapons {
  font-size: 1.4em;
}
[data-alone='true'] .weapons {
  margin-top: 0.15em;
  font-size: 2.3em;
}
</style>

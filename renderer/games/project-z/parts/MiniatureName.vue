<script setup lang="ts">
import { computed } from 'vue'
import { armsText, findWeapons } from '@shared/games/project-z/data/weapons'
import { characterId } from '@shared/games/project-z/roster/aftermath'
import {
  miniatureName,
  shownNumber,
  type Miniature,
  type Team,
  type Unit,
} from '@shared/games/project-z/roster/team'
import MiniatureFace from './MiniatureFace.vue'
import WeaponIcons from './WeaponIcons.vue'

/** One of a team's miniatures: its photo and number, its name and its weapons. */
const props = defineProps<{ team: Team; unit: Unit; miniature: Miniature }>()
const held = computed(() => findWeapons(props.miniature.weapons, props.team.weapons))
</script>

<template>
  <span class="miniature-name one-line">
    <MiniatureFace
      :photo="miniature.photo"
      :portrait-id="characterId(team.id, miniature.number)"
      :number="shownNumber(miniature)"
      :health="miniature.condition === 'dead' ? 'slain' : 'operative'"
    />
    <span class="words">
      <bdi class="truncate">{{ miniatureName(miniature, unit.card) }}</bdi>
      <span class="soft truncate">
        <WeaponIcons :held="held" />
        {{ armsText(held) || 'Unarmed' }}
      </span>
    </span>
  </span>
</template>

<style scoped>
.miniature-name {
  min-width: 0;
}
.words {
  display: grid;
  min-width: 0;
  font-size: var(--text-s);
  line-height: 1.25;
  text-align: left;
}
bdi {
  font-weight: 600;
}
.soft {
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>

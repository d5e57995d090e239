<script setup lang="ts">
import { computed } from 'vue'
import { findWeapons } from '@shared/games/project-z/data/weapons'
import { fielded } from '@shared/games/project-z/roster/fielding'
import type { ListedTeam } from '@shared/games/project-z/roster/state'
import { teamLine } from '@shared/games/project-z/roster/summary'
import { miniaturesOf } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import FittedName from '@renderer/ui/FittedName.vue'
import TeamSilhouettes from '../parts/TeamSilhouettes.vue'
import TeamFallen from './TeamFallen.vue'
import TeamRecord from './TeamRecord.vue'

const { shown, rulings } = defineProps<{ shown: ListedTeam; rulings: Rulings }>()
const fit = computed(() => fielded(shown.team, rulings))
const standing = computed(() =>
  miniaturesOf(fit.value).map(({ miniature }) => ({
    held: findWeapons(miniature.weapons, fit.value.weapons),
  })),
)
</script>

<template>
  <div class="team-banner game-banner">
    <div class="titles">
      <h1 class="headline"><FittedName :text="shown.label" :wrapped="0.52" /></h1>
      <p role="status">
        <template v-if="shown.player">
          <bdi>{{ shown.player.name }}</bdi>
          ·
        </template>
        {{ teamLine(fit) }}
      </p>
      <TeamFallen :team="shown.team" />
    </div>
    <div class="lineup"><TeamSilhouettes :team="standing" /></div>
    <TeamRecord :shown="shown" />
  </div>
</template>

<style scoped>
.team-banner {
  display: flex;
  gap: 0.75em;
  padding-inline: 1.25em;
  background-image: url('../art/street.svg');
  background-position: center bottom;
}
.titles {
  display: flex;
  flex: 0 1 36%;
  flex-direction: column;
  gap: 0.25em;
  min-width: 13em;
  padding-top: 0.75em;
}
h1 {
  font-size: 3.1em;
}
p {
  width: fit-content;
  margin-bottom: auto;
  padding: 0.1em 0.55em;
  background: var(--ground);
  color: #fff;
  font-size: max(0.875em, var(--text-xs));
  font-weight: 600;
  overflow-wrap: anywhere;
}
.lineup {
  position: relative;
  flex: 1;
}
.lineup > svg {
  position: absolute;
  bottom: 0.55em;
  width: 100%;
  height: 88%;
}
@media (max-width: 800px) {
  .team-banner {
    flex-wrap: wrap;
  }
}
</style>

<script setup lang="ts">
import { PHASE_NAMES } from '@shared/games/project-z/match/state'
import type { PublicView } from '@shared/games/project-z/match/views'
import TableMap from '../map/TableMap.vue'
import MiniatureFace from '../parts/MiniatureFace.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'
import { zoneColour } from '../parts/zones'

defineProps<{ view: PublicView }>()
</script>

<template>
  <div class="fight">
    <div class="now">
      <p v-if="view.phase !== 'count-up'" class="display soft">
        Turn {{ view.turn }} of {{ view.scenario.schedule.length }}
      </p>
      <h2>{{ PHASE_NAMES[view.phase] }}</h2>
      <template v-for="(side, id) in view.sides" :key="id">
        <p
          v-if="id === view.active && view.phase !== 'count-up'"
          class="display truncate first"
          :style="zoneColour(side.zone)"
        >
          <bdi>{{ side.name }}</bdi>
          first
        </p>
      </template>
      <ul>
        <li v-for="line in view.instructions" :key="line">{{ line }}</li>
      </ul>
    </div>
    <TableMap
      :scenario="view.scenario"
      :loot="view.loot"
      :wave="view.wave"
      :escalated="view.escalated"
    />
    <ul class="teams" :data-sides="view.sides.length">
      <li v-for="(side, id) in view.sides" :key="id" :style="zoneColour(side.zone)">
        <bdi class="display truncate">{{ side.name }}</bdi>
        <p class="display score">
          {{ side.score }}
          <small>VP</small>
        </p>
        <p class="soft truncate why">{{ side.why }}</p>
        <p class="display soft grit">{{ side.grit }} Grit</p>
        <p class="tokens">
          <span
            v-for="{ number, label, photo, held, health, hasLoot } in side.fighters"
            :key="number"
            role="img"
            :aria-label="`${label}, ${health}`"
            :data-loot="hasLoot"
          >
            <MiniatureFace v-bind="{ number, photo, health }" />
            <WeaponIcons :held="held" />
          </span>
        </p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.fight {
  display: grid;
  grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
  gap: var(--space-2) var(--space-4);
  height: 100%;
}
.fight .display {
  font-size: 1.75rem;
  line-height: 1.2;
}
.now {
  overflow: hidden;
}
.now h2 {
  color: var(--accent);
  font-size: 4rem;
  line-height: 1;
}
.now li {
  margin-top: var(--space-1);
  font-size: 1.25rem;
  line-height: 1.2;
}
.first,
.teams bdi {
  color: var(--side);
  text-align: left;
}
.fight > .map {
  height: 100%;
}
.teams {
  display: flex;
  grid-column: 1 / -1;
  gap: var(--space-2);
}
.teams li {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: start;
  align-items: center;
  min-width: 0;
  padding: var(--space-1) var(--space-3) var(--space-2);
  border-top: 0.25rem solid var(--side);
  border-radius: var(--radius);
  background: var(--surface);
}
.fight .score {
  display: flex;
  align-items: baseline;
  gap: 0.25rem;
  font-size: 3rem;
}
.score small {
  font-size: 1.25rem;
}
.why {
  font-size: 0.875rem;
  line-height: 1.2;
}
.grit {
  text-align: end;
}
.tokens {
  grid-column: 1 / -1;
  display: grid;
  grid-template-columns: repeat(auto-fill, var(--photo-size));
  gap: 0.1rem var(--gap, 0.25rem);
  --token-size: 1.9rem;
  --photo-size: 2.2rem;
  --badge-size: 1.15rem;
}
.tokens > span {
  position: relative;
  display: grid;
  grid-template-rows: 1fr auto;
  place-items: center;
}
.tokens .weapons {
  width: var(--photo-size);
  justify-content: center;
  color: var(--ink-soft);
  font-size: 0.65rem;
}
/* A carrier wears a small copy of the map's Loot marker, clear of a photo's face. */
.tokens [data-loot='true']::after {
  position: absolute;
  top: -0.25rem;
  right: -0.2rem;
  z-index: 1;
  width: 0.8rem;
  height: 0.8rem;
  border: 0.1rem solid var(--surface);
  border-radius: 0.25rem;
  background: var(--orange);
  content: '';
}
.fight [data-sides='3'] .tokens {
  --token-size: 1.8rem;
  --photo-size: 1.95rem;
  --photo-height: 2.2rem;
  --gap: 0.05rem;
}
.fight [data-sides='4'] .tokens {
  --token-size: 1.35rem;
  --photo-size: 1.35rem;
  --photo-height: 1.9rem;
  --gap: 0.05rem;
  --badge-size: 0.95rem;
}
.fight :is([data-sides='3'], [data-sides='4']) :is(bdi, .grit) {
  font-size: 1.25rem;
}
</style>

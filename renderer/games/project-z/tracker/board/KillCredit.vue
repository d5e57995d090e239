<script setup lang="ts">
import { computed } from 'vue'
import type { Profile } from '@shared/games/project-z/match/lookups'
import { creditOffers } from '@shared/games/project-z/match/offers/corrections'
import MiniatureFace from '../../parts/MiniatureFace.vue'
import WeaponIcons from '../../parts/WeaponIcons.vue'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

/** One optional tap says which of the rivals Slew this miniature. */
const props = defineProps<{ profile: Profile }>()
const { fight, play } = useFight()
const offers = computed(() => creditOffers(fight.value, props.profile))
</script>

<template>
  <template v-if="offers.length">
    <span class="small soft">Whose kill?</span>
    <button
      v-for="{
        label,
        command,
        isChosen,
        rival: { id, number, known, side, fighter, held },
      } in offers"
      :key="id"
      type="button"
      :aria-label="label"
      :title="known"
      :aria-pressed="isChosen"
      :style="zoneColour(side.zone)"
      @click="play(command)"
    >
      <MiniatureFace :number="number" :photo="fighter.photo" />
      <WeaponIcons v-if="!fighter.photo" :held="held.slice(0, 1)" />
    </button>
  </template>
</template>

<style scoped>
button {
  --token-size: 1.4rem;
  --photo-size: 2.25rem;
  --badge-size: 1.2rem;
  display: grid;
  place-content: center;
  justify-items: center;
  width: var(--target);
  height: var(--target);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: var(--text-s);
}
button[aria-pressed='true'] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 3px var(--accent);
}
</style>

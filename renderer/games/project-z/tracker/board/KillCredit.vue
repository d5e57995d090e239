<script setup lang="ts">
import { computed } from 'vue'
import { killerOf, profileOf, type Profile } from '@shared/games/project-z/match/lookups'
import { fateOffers } from '@shared/games/project-z/match/offers/offers'
import MiniatureFace from '../../parts/MiniatureFace.vue'
import WeaponIcons from '../../parts/WeaponIcons.vue'
import { zoneColour } from '../../parts/zones'
import { useFight } from '../use-fight'

/** One optional tap says which of the rivals Slew this miniature. */
const props = defineProps<{ profile: Profile }>()
const { fight, play } = useFight()
const rivals = computed(() =>
  fateOffers(fight.value, props.profile.id).killers.map((id) => profileOf(fight.value, id)),
)
const credited = computed(() => killerOf(props.profile.fighter))

function credit(id: number) {
  const killer = id === credited.value ? null : id
  return play({ type: 'correct-fighter', fighter: props.profile.id, changes: { killer } })
}
</script>

<template>
  <template v-if="rivals.length">
    <span class="small soft">Whose kill?</span>
    <button
      v-for="{ id, known, side, fighter, held } in rivals"
      :key="id"
      type="button"
      :aria-label="`Credit ${known}`"
      :title="known"
      :aria-pressed="id === credited"
      :style="zoneColour(side.zone)"
      @click="credit(id)"
    >
      <MiniatureFace :number="fighter.number" :photo="fighter.photo" />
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

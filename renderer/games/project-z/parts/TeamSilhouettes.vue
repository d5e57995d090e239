<script setup lang="ts">
import { computed } from 'vue'
import type { Weapon } from '@shared/games/project-z/data/weapons'
import { outlineOf, shapeOf } from './weapon-shapes'

/** The team against the sunset, each with the weapon that it really holds. */
const { team } = defineProps<{ team: { held?: readonly Weapon[] }[] }>()

const MOST_DRAWN = 15
const SPACING = 45
/** A figure is 100 high, and stands on the origin. */
const BODY =
  'M0-98c7 0 7 11 3 13l1 3 7 3 1 7-3 12 1.5 12q3 11 2 22 2 10 .5 21l5 3v2H7V-5Q3-16 4-26L0-42-4-26q1 10-3 21v5h-11v-2l5-3q-1.5-11 .5-21-1-11 2-22L-9-60l-3-12 1-7 7-3 1-3c-4-2-4-13 3-13z'
const COAT = 'M-9-62l-6 32h30l-6-32z'
const HATS = [
  'M-6-93c0-9 12-9 12-1l5 1.5v1H-6z',
  'M-6-93c0-9 12-9 12 0l2.5 1v1h-17v-1z',
  'M-6-93c0-8 12-8 12 0l2 12H-8z',
  'M-6-92c-1-11 13-11 12 0z',
  'M-5-95c2-5 10-5 11 1l4-1 2 11-5-6z',
]
const ON_HIP = 'M-10-77l-10 13 9 11'
const HANGING = 'M-10-77l-6 15v14'
const POSES = {
  shouldered: [`${ON_HIP}M10-77l7 16 6-8`, 'translate(22 -70) rotate(-80) scale(1.4)'],
  raised: [`${HANGING}M10-77l10 11 3-14`, 'translate(23 -80) rotate(-72) scale(.75)'],
  lowered: [`${ON_HIP}M10-77l6 15 4 13`, 'translate(20 -49) rotate(56) scale(.9)'],
  empty: [`${HANGING}M10-77l6 15v14`, 'scale(0)'],
} as const

function poseOf(weapon: Weapon | null, number: number) {
  if (!weapon) return POSES.empty
  if (outlineOf(weapon) === 'chainsaw') return POSES.lowered
  return weapon.hands > 1 ? POSES.shouldered : number % 2 ? POSES.raised : POSES.lowered
}

const figures = computed(() =>
  team.slice(0, MOST_DRAWN).map(({ held }, index) => {
    const number = index + 1
    const weapon = held?.find(({ hands }) => hands) ?? null
    const [arms, grip] = poseOf(weapon, number)
    // The first stands in the middle, and the others to either side in turn, facing outwards.
    const side = index % 2 ? -1 : 1
    const size = index ? 0.82 + ((number * 3) % 5) * 0.04 : 1.05
    const place = `translate(${side * Math.ceil(index / 2) * SPACING}) scale(${side * size} ${size})`
    return { number, arms, grip, place, weapon: shapeOf(weapon) }
  }),
)
const reach = computed(() => (Math.max(4, Math.floor(figures.value.length / 2)) + 0.7) * SPACING)
</script>

<template>
  <svg
    :viewBox="`${-reach} -116 ${2 * reach} 115`"
    preserveAspectRatio="xMidYMax"
    aria-hidden="true"
  >
    <g v-for="{ number, arms, grip, place, weapon } in figures" :key="number" :transform="place">
      <path :d="BODY" />
      <path :d="HATS[number % HATS.length]" />
      <path v-if="number % 4 === 1" :d="COAT" />
      <path class="arms" :d="arms" />
      <path :d="weapon" :transform="`${grip} translate(-8 -7)`" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  fill: var(--ground);
}
.arms {
  fill: none;
  stroke: var(--ground);
  stroke-width: 6.2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>

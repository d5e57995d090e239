<script setup lang="ts">
import { computed } from 'vue'
import type { Weapon } from '@shared/games/project-z/data/weapons'
import { shapeOf } from './weapon-shapes'

/** A team side by side, in `currentColor`, each with the first weapon that it holds. */
const props = defineProps<{ team: { held?: readonly Weapon[] }[] }>()
const MAX_FIGURES = 12
const GAP = 52

// A figure is 100 high and stands on 0, 0. Its legs and arms are round strokes.
const BODY =
  'M-3-86H3L4-82 11-79 12-72 9-60 10.5-46H-10.5L-9-60-12-72-11-79-4-82ZM0-97.8a5.4 6.8 0 1 0 .1 0Z'
const COAT = 'M-9-62-14-30H-3L0-44 3-30H14L9-62Z'
const HEADS = [
  'M-6-93C-6-102 6-102 6-94L11-92.5V-91.5H-6Z',
  'M-6-93C-6-102 6-102 6-93L8.5-92V-91H-8.5V-92Z',
  'M-6-93C-6-101 6-101 6-93L8-81H-8Z',
  'M-6-92C-7-103 7-103 6-92Z',
  'M-5-95C-3-100 5-100 6-94L10-95 12-84 7-90Z',
]
const HEIGHTS = [0.98, 1.05, 0.92, 0.88, 0.96, 0.85, 0.9]
const POSES = {
  shouldered: {
    arms: 'M-10-77-20-64-11-53M10-77 17-61 23-69',
    grip: '22 -70',
    turn: -80,
    size: 1.4,
  },
  raised: { arms: 'M-10-77-16-62-16-48M10-77 20-66 23-80', grip: '23 -80', turn: -72, size: 0.75 },
  lowered: { arms: 'M-10-77-20-64-11-53M10-77 16-62 20-49', grip: '20 -49', turn: 52, size: 0.85 },
}

const figures = computed(() =>
  props.team.slice(0, MAX_FIGURES).map(({ held: [weapon] = [] }, index, all) => {
    const oneHanded = index % 2 ? 'raised' : 'lowered'
    const { arms, grip, turn, size } = POSES[weapon && weapon.hands > 1 ? 'shouldered' : oneHanded]
    const height = HEIGHTS[index % HEIGHTS.length] ?? 1
    const facing = index < all.length / 2 - 1 ? -height : height
    const stride = 8 + (index % 2) * 3
    return {
      place: `translate(${(index + 0.5 - all.length / 2) * GAP}) scale(${facing} ${height})`,
      body: [BODY, HEADS[index % HEADS.length], index % 4 ? '' : COAT],
      thighs: `M-4.6-49-${stride - 1}-27M4.6-49 ${stride - 1}-27`,
      shins: `M${1 - stride}-27-${stride + 2}-3h-3M${stride - 1}-27 ${stride + 2}-3h3`,
      arms,
      weapon: weapon && shapeOf(weapon),
      hold: `translate(${grip}) rotate(${turn}) scale(${size}) translate(-9 -8)`,
    }
  }),
)
const width = computed(() => (figures.value.length + 0.5) * GAP)
</script>

<template>
  <svg
    :viewBox="`${-width / 2} -112 ${width} 112`"
    preserveAspectRatio="xMidYMax"
    aria-hidden="true"
  >
    <g v-for="(figure, index) in figures" :key="index" :transform="figure.place">
      <path v-for="(d, part) in figure.body" :key="part" :d="d" />
      <path class="limbs" :d="figure.thighs" stroke-width="10" />
      <path class="limbs" :d="figure.shins" stroke-width="7.5" />
      <path class="limbs" :d="figure.arms" stroke-width="6.2" />
      <path v-if="figure.weapon" :d="figure.weapon" :transform="figure.hold" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  fill: currentColor;
}
.limbs {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>

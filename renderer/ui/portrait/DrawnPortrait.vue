<script setup lang="ts">
import { computed, inject } from 'vue'
import { featuresOf } from './features'
import { PORTRAITS } from './redraws'
import { HEADS, PARTS } from './shapes'

/**
 * A face that follows from an id. A game or a sheet recolours it with the `--portrait-…` properties.
 * `isClose` crops it to the head, for small sizes.
 */
const props = defineProps<{ id: string; isClose?: boolean }>()
const portraits = inject(PORTRAITS, null)
const redraws = computed(() => portraits?.redraws()?.[props.id] ?? 0)
const features = computed(() => featuresOf(props.id, redraws.value))

const shapes = computed(() => {
  const { head, jaw, beard, extra, isSmiling, hasStrap } = features.value
  const { behindCoat = [], behindNeck = [], top } = HEADS[head]
  const all = [
    ...PARTS.backdrop,
    ...behindCoat,
    ...PARTS.coat,
    ...behindNeck,
    ...PARTS.neck,
    ...(head === 'hood' ? [] : PARTS.collar),
    ...(hasStrap ? PARTS.strap : []),
    ...PARTS[jaw],
    ...PARTS.features,
    ...(beard ? PARTS[beard] : []),
    ...PARTS[isSmiling ? 'smile' : 'frown'],
    ...(extra ? PARTS[extra] : []),
    ...top,
  ]
  return all.flatMap(([paint, d]) => [
    { class: paint, d },
    ...(paint.endsWith('mirrored')
      ? [{ class: paint, d, transform: 'matrix(-1 0 0 1 120 0)' }]
      : []),
  ])
})

const style = computed(() =>
  Object.fromEntries(
    Object.entries(features.value.colours).map(([part, colour]) => [`--own-${part}`, colour]),
  ),
)
</script>

<template>
  <svg
    class="drawn-portrait"
    :viewBox="isClose ? '16 6 88 88' : '0 0 120 126'"
    preserveAspectRatio="xMidYMin slice"
    :data-skin="features.skin"
    :style="style"
    aria-hidden="true"
  >
    <path v-for="(shape, index) in shapes" :key="index" v-bind="shape" />
  </svg>
</template>

<style scoped>
:where(.drawn-portrait) {
  aspect-ratio: 1;
  stroke-width: 1.3;
  stroke-linecap: round;
  stroke-linejoin: round;
}
[data-skin='1'] {
  --skin: var(--portrait-skin-1, #f0c6a0);
  --shade: var(--portrait-shade-1, #c48f6d);
}
[data-skin='2'] {
  --skin: var(--portrait-skin-2, #d9a172);
  --shade: var(--portrait-shade-2, #a66c48);
}
[data-skin='3'] {
  --skin: var(--portrait-skin-3, #b47a50);
  --shade: var(--portrait-shade-3, #7f4d31);
}
[data-skin='4'] {
  --skin: var(--portrait-skin-4, #92603f);
  --shade: var(--portrait-shade-4, #613b26);
}
.backdrop {
  fill: var(--portrait-backdrop, var(--own-backdrop));
}
.coat {
  fill: var(--portrait-coat, var(--own-coat));
}
.hat {
  fill: var(--portrait-hat, var(--own-hat));
}
.hair {
  fill: var(--portrait-hair, var(--own-hair));
}
.shirt {
  fill: var(--portrait-shirt, var(--own-shirt));
}
.skin {
  fill: var(--skin);
}
.shade {
  fill: var(--shade);
}
.scenery {
  fill: var(--portrait-scenery, #ffffff55);
}
.skyline {
  fill: var(--portrait-scenery, #00000022);
}
.fold {
  fill: var(--portrait-fold, #00000044);
}
.white {
  fill: #f6efe2;
}
.ink {
  fill: #15110f;
}
.line {
  fill: none;
}
.edged,
.line {
  stroke: #15110f;
}
.thin {
  stroke-width: 0.8;
}
.thick {
  stroke-width: 1.7;
}
</style>

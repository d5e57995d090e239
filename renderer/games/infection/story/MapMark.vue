<script setup lang="ts">
import type { Face } from '@shared/games/infection/match/faces'
import FittedName from '@renderer/ui/FittedName.vue'
import pack from '../art/pack.svg'
import MugShot from '../parts/MugShot.vue'
import { inEm, type PlacedMark } from './map-layout'
import MapSymbol from './MapSymbol.vue'

defineProps<{ mark: PlacedMark; face?: Face }>()
</script>

<template>
  <div
    class="mark"
    :data-type="mark.type"
    :data-above="mark.isAbove"
    :style="{ left: inEm(mark.x), top: inEm(mark.y) }"
  >
    <MapSymbol class="symbol" :mark="mark" />
    <div class="note" :style="{ width: inEm(mark.noteWidth) }">
      <MugShot
        v-if="face"
        class="face"
        :face="mark.type === 'death' ? face : { ...face, fate: 'alive' }"
        is-close
      />
      <span v-else-if="mark.type === 'fight'" class="pack">
        <svg viewBox="0 0 104 52" aria-hidden="true"><path d="M6 2 56 6 102 14 97 50H2Z" /></svg>
        <img :src="pack" alt="" />
      </span>
      <svg v-else-if="mark.type === 'find'" class="find" viewBox="-24 -28 48 56" aria-hidden="true">
        <path class="trail" d="M0-26q-6 8-2 16" />
        <path d="M-20 10c-4-22 40-26 41-4s-45 27-42-1" />
        <path class="box" d="M-9 1H9V15H-9ZM-9 6H9M0 4V9" />
      </svg>
      <FittedName v-if="mark.label" class="label marker-pen" :text="mark.label" :wrapped="0.85" />
    </div>
  </div>
</template>

<style scoped>
.mark,
.symbol,
.note {
  position: absolute;
}
.symbol {
  translate: -50% -50%;
}
.note {
  top: 1.25em;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.3em;
  translate: -50%;
  rotate: -3deg;
}
[data-above='true'] .note {
  top: auto;
  bottom: 1.25em;
  flex-direction: column-reverse;
}
[data-type='place'] .note {
  margin-block: 0.3em;
}
[data-type='find'] .note {
  margin-block: -0.7em;
}
.label {
  flex: none;
  width: 100%;
  font-size: 1.06em;
  line-height: 0.95;
  text-align: center;
}
[data-type='death'] .label {
  color: var(--blood);
}
.face {
  width: 3.2em;
  height: 3.3em;
  border: 0.2em solid #fff;
  outline: 1px solid var(--black);
  rotate: 7deg;
}
.pack {
  display: grid;
  place-items: end center;
  width: 6em;
  fill: #ffc94a;
  stroke: var(--black);
  stroke-dasharray: 5 4;
}
.pack > * {
  grid-area: 1 / 1;
}
.pack img {
  width: 88%;
  margin-bottom: 0.25em;
}
.find {
  width: 3em;
  fill: none;
  stroke: var(--black);
  stroke-width: 2.4;
  stroke-linecap: round;
}
[data-above='true'] .find {
  scale: 1 -1;
}
.trail {
  stroke-dasharray: 1 6;
}
.box {
  fill: var(--amber);
  stroke-width: 2;
}
@media print {
  .pack {
    fill: #fff;
  }
}
</style>

<script setup lang="ts">
import InfectionEmblem from '../parts/InfectionEmblem.vue'
import RubberStamp from '../parts/RubberStamp.vue'

/** A notice taped to the wall: a picture, a stamp across it, and under it a row for each `dl > div`. */
defineProps<{ title: string; stamp: string; isHarm?: boolean }>()
</script>

<template>
  <div class="pinned">
    <div class="notice notice-paper">
      <p class="title headline one-line">
        <InfectionEmblem aria-hidden="true" />
        {{ title }}
      </p>
      <div class="picture"><slot name="picture" /></div>
      <RubberStamp class="verdict" :is-harm="isHarm" is-worn>{{ stamp }}</RubberStamp>
      <dl v-if="$slots.default" class="display"><slot /></dl>
    </div>
  </div>
</template>

<style scoped>
.pinned {
  position: relative;
  rotate: -2.5deg;
}
.pinned::after {
  position: absolute;
  inset: -0.7rem 36% auto;
  height: 1.25rem;
  background: #b9b4a6;
  clip-path: polygon(0 0, 100% 0, 97% 30%, 100% 60%, 97% 100%, 0 100%, 3% 65%, 0 35%);
  rotate: 5deg;
  content: '';
}
.notice {
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 0.8rem 1rem 1.3rem;
  clip-path: polygon(
    0 0,
    100% 0,
    100% 96%,
    95% 98%,
    88% 97%,
    80% 100%,
    66% 98%,
    52% 100%,
    40% 98.5%,
    24% 100%,
    12% 98%,
    0 99.5%
  );
}
.title {
  gap: 0.4rem;
  font-size: 1.55rem;
}
svg {
  width: 2.1rem;
  forced-color-adjust: auto;
}
.picture {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
  margin-top: 0.3rem;
  border: 0.18rem solid;
}
.verdict {
  align-self: center;
  margin: -2.2rem 0 0.95rem;
  font-size: 2.6rem;
  animation: stamp 220ms 300ms ease-in backwards;
}
@keyframes stamp {
  from {
    opacity: 0;
    scale: 1.8;
  }
}
dl :slotted(div) {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 1.95rem;
  border-top: 0.09rem solid;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
dl :slotted(dd) {
  font-size: 1.4rem;
}
</style>

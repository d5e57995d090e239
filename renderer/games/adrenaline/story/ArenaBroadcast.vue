<script setup lang="ts">
import { listed } from '@shared/core/words'
import FittedName from '@renderer/ui/FittedName.vue'
import ArenaPodium from './ArenaPodium.vue'
import { winnersOf, type Placed } from './placed'
import ScoreBars from './ScoreBars.vue'

/** A podium beside the scores. It fills its parent, and scales with it. The slot lies over the arena. */
defineProps<{ placed: Placed[]; verb: string; margin: string; label: string }>()
const MAX_BARS = 6
</script>

<template>
  <div class="room game-ground">
    <div class="broadcast">
      <div class="arena">
        <ArenaPodium :placed="placed" />
        <div class="over"><slot /></div>
      </div>
      <div class="scores">
        <h2 class="headline">
          <FittedName :text="listed(winnersOf(placed))" :wrapped="0.5" />
          {{ ' ' }}
          <span class="outcome one-line">
            <FittedName class="verb" :text="verb" :wrapped="0.5" />
            {{ ' ' }}
            <span v-if="margin" class="margin">{{ margin }}</span>
          </span>
        </h2>
        <ScoreBars :placed="placed.slice(0, MAX_BARS)" :label="label" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.room {
  height: 100%;
  container-type: size;
}
.broadcast {
  display: grid;
  grid-template: 100% / minmax(0, 1fr) 21em;
  height: 100%;
  overflow: hidden;
  font-size: min(100cqw / 56, 100cqh / 28);
}
.arena {
  position: relative;
  margin-right: -3.5em;
  padding-right: 5.5em;
  background: var(--arena-art) center bottom / cover;
}
.over {
  position: absolute;
  inset: 1em 4em auto 1.3em;
}
.scores {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  margin-right: -4em;
  padding: 0.8em 7.2em 1em 1.3em;
  border-left: 0.15em solid var(--pink);
  background: var(--ground);
  transform: skewX(-12deg);
}
h2 {
  font-size: 4.6em;
  line-height: 0.85;
  transform: skewX(12deg);
}
.outcome {
  --headline-shadow: none;

  text-shadow: none;
}
.verb {
  color: var(--cyan);
  font-size: 0.85em;
}
.margin {
  width: 4em;
  font-size: 0.28em;
  line-height: 0.95;
}
</style>

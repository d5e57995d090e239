<script setup lang="ts">
import type { Setting } from '@shared/games/infection/match/words/moments'
import FittedName from '@renderer/ui/FittedName.vue'
import StillRunning from './StillRunning.vue'
import TownScene from './TownScene.vue'

/** A notice on the left and the news beside it. `isQuiet` lowers the town and keeps the Horde away. */
defineProps<{ setting: Setting; isQuiet?: boolean }>()
</script>

<template>
  <div class="moment" :data-quiet="isQuiet">
    <div class="game-edge" />
    <TownScene class="scene" :has-horde="!isQuiet" />
    <div class="notice"><slot name="notice" /></div>
    <div class="news">
      <p class="where display one-line">
        <FittedName :text="setting.place" />
        {{ setting.when }}
      </p>
      <slot />
    </div>
    <StillRunning
      class="party"
      :remaining="setting.remaining"
      :party="setting.party"
      :boxes="setting.boxes"
    />
  </div>
</template>

<style scoped>
.moment {
  --scene: 12.8rem;

  display: grid;
  grid-template: 0.7rem minmax(0, 1fr) auto / 20.4rem minmax(0, 1fr);
  height: 100%;
  color: var(--notice-paper);
}
[data-quiet='true'] {
  --scene: 6rem;
}
.game-edge,
.party {
  grid-column: 1 / -1;
  height: auto;
}
.scene {
  grid-area: 2 / 1 / 3 / 3;
  align-self: end;
  height: var(--scene);
}
.notice {
  display: grid;
  grid-area: 2 / 1;
  grid-template-rows: minmax(0, 1fr);
  align-self: center;
  height: min(100%, 29rem);
  padding: 1.3rem 2rem 0.3rem 2.1rem;
}
.news {
  display: flex;
  flex-direction: column;
  grid-area: 2 / 2;
  padding: 1rem 1.9rem calc(var(--scene) - 1rem) 0;
}
.where {
  gap: 1rem;
  color: var(--amber);
  font-size: 1.18rem;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}
</style>

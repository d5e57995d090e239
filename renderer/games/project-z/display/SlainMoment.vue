<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/core/words'
import type { Slain } from '@shared/games/project-z/match/words/moments'
import FittedName from '@renderer/ui/FittedName.vue'
import TeamSnapshot from '../story/TeamSnapshot.vue'

const MAX_FACES = 6
const props = defineProps<{ turn: number; slain: Slain[] }>()
const words = computed(() => {
  const { slain } = props
  const distinct = (textOf: (one: Slain) => string) => [...new Set(slain.map(textOf))]
  const by = listed(distinct(({ by }) => by).filter(Boolean))
  return {
    names: listed(slain.map(({ who }) => who.name)),
    by: by && `by ${by}`,
    left: distinct(({ who, left }) => `${who.team}: ${left || 'none'} left`).join(' · '),
  }
})
const killer = computed(() => props.slain[0]?.killer)
</script>

<template>
  <div class="slain">
    <div class="faces" :data-many="slain.length > 1">
      <TeamSnapshot v-for="{ who } in slain.slice(0, MAX_FACES)" :key="who.id" :of="who" is-slain />
    </div>
    <div class="words">
      <FittedName class="names display" :text="words.names" :wrapped="0.6" />
      <h2 class="headline">Slain</h2>
      <div v-if="words.by" class="blame one-line">
        <TeamSnapshot v-if="killer" :of="killer" />
        <FittedName class="by display" :text="words.by" />
      </div>
    </div>
    <p class="foot display one-line">
      <FittedName :text="words.left" />
      Turn {{ turn }}
    </p>
  </div>
</template>

<style scoped>
.slain {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 24rem minmax(0, 1fr);
  height: 100%;
  background: url('../art/dusk.svg') center bottom 3.5rem / 150% no-repeat;
}
.faces {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  gap: 0.8em;
  font-size: 2.2rem;
}
[data-many='true'] {
  font-size: 0.85rem;
}
.words {
  padding: 2.2rem 2rem 0 0;
  text-shadow: 0.04em 0.04em var(--ground);
}
.names {
  font-size: 3.75rem;
  line-height: 1;
  text-transform: uppercase;
}
h2 {
  font-size: 9rem;
  line-height: 0.95;
}
.blame {
  padding: 0.5rem 0.8rem;
  background: var(--ground);
}
.words figure {
  font-size: 0.6rem;
  text-shadow: none;
}
.by {
  font-size: 2.5rem;
  line-height: 1;
}
.foot {
  grid-column: 1 / -1;
  height: 3.5rem;
  padding-inline: 2rem;
  background: var(--ground);
  font-size: 1.9rem;
}
</style>

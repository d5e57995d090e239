<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import type { ArenaMoment } from '@shared/games/adrenaline/match/words/moments'
import FittedName from '@renderer/ui/FittedName.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'
import CharacterFigure from '../parts/CharacterFigure.vue'
import { colourOf } from '../parts/looks'

/** A killshot, or the start of the frenzy. */
const props = defineProps<{ moment: ArenaMoment }>()
const words = computed(() => {
  const { moment } = props
  if (moment.type === 'frenzy') return { title: 'Final frenzy', line: 'Everyone has one last turn' }
  const { killer, victim, isOverkill, isDouble } = moment.killshot
  const title = isDouble ? 'Double kill' : isOverkill ? 'Overkill' : 'Killshot'
  return { title, line: `${killer.player} takes down ${victim.player}` }
})
</script>

<template>
  <div class="flash">
    <h2 class="headline"><FittedName :text="words.title" /></h2>
    <FittedName class="line display" :text="words.line" />
    <div v-if="moment.type === 'frenzy'" class="figures">
      <CharacterFigure
        v-for="{ character } in moment.contestants"
        :key="character"
        :character="character"
      />
    </div>
    <template v-else>
      <div class="figures">
        <CharacterFigure class="killer" :character="moment.killshot.killer.character" />
        <CharacterFigure class="victim" :character="moment.killshot.victim.character" />
      </div>
      <p class="paid one-line display">
        <span
          v-for="{ player, character, points } in moment.killshot.paid"
          :key="character"
          class="share one-line"
          :style="{ color: colourOf(character) }"
        >
          <CharacterBadge :character="character" />
          <FittedName :text="`${player} +${points}`" />
        </span>
        <span v-if="moment.skullsLeft" class="skulls">
          {{ plural(moment.skullsLeft, 'skull') }} left
        </span>
      </p>
    </template>
  </div>
</template>

<style scoped>
.flash {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  padding-top: var(--space-3);
  background: var(--arena-art) center 60% / cover;
  text-align: center;
}
h2 {
  font-size: 6.5rem;
}
.line {
  margin-inline: var(--space-6);
  font-size: 2.75rem;
  text-shadow: 0.05em 0.05em var(--ground);
}
.figures {
  --figure: 11rem;

  display: flex;
  align-items: end;
  justify-content: center;
  padding-bottom: var(--space-2);
}
.figures > * {
  margin-inline: -0.3rem;
}
.killer {
  --figure: 16.5rem;
}
.victim {
  --figure: 13rem;

  rotate: 78deg;
  translate: 5rem 3.2rem;
}
.paid {
  gap: var(--space-4);
  height: 3.25rem;
  padding-inline: var(--space-5);
  border-top: 0.15rem solid var(--cyan);
  background: var(--surface);
  font-size: 1.75rem;
  text-align: start;
}
.share {
  flex: 0 1 12rem;
}
.skulls {
  flex: none;
  margin-left: auto;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { ordinal } from '@shared/core/words'
import { characterOf, CHARACTERS } from '@shared/games/adrenaline/data/characters'
import {
  CAREER_HEADINGS,
  careerTotals,
  outingsIn,
  type Outing,
} from '@shared/games/adrenaline/roster/outings'
import type { Adrenaline } from '@shared/games/adrenaline/types'
import type { SeasonProps } from '@renderer/kit/story-props'
import FittedName from '@renderer/ui/FittedName.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import CharacterBadge from '../parts/CharacterBadge.vue'
import CharacterFigure from '../parts/CharacterFigure.vue'
import { colourOf } from '../parts/looks'

const LATEST = 10
const props = defineProps<SeasonProps<Adrenaline>>()

function favouriteOf(own: Outing[]) {
  const played = own.flatMap(({ entrantId }) => characterOf(entrantId) ?? []).reverse()
  const times = (character: string) => played.filter((one) => one === character).length
  return played.toSorted((a, b) => times(b) - times(a))[0]
}

const careers = computed(() => {
  const outings = outingsIn(props.season.finished)
  return props.season.table.flatMap((row) => {
    const own = outings.filter(({ playerId }) => playerId === row.playerId)
    return own.length ? { ...row, own, totals: careerTotals(own), favourite: favouriteOf(own) } : []
  })
})
</script>

<template>
  <ul class="careers" aria-label="Careers">
    <li
      v-for="{ playerId, name, photo, own, totals, favourite } in careers"
      :key="playerId"
      :style="{ '--own': colourOf(favourite) }"
    >
      <CharacterFigure v-if="favourite" :character="favourite" />
      <div class="grow">
        <div class="one-line">
          <AppPortrait :id="playerId" :photo="photo" is-close />
          <div class="grow">
            <h2><FittedName :text="name" /></h2>
            <p v-if="favourite" class="soft small">Most often {{ CHARACTERS[favourite].name }}</p>
          </div>
        </div>
        <dl>
          <div v-for="(heading, index) in CAREER_HEADINGS" :key="heading">
            <dt class="soft">{{ heading }}</dt>
            <dd class="display">{{ totals[index] }}</dd>
          </div>
        </dl>
        <p class="places small">
          <span v-for="({ place, entrantId }, index) in own.slice(-LATEST)" :key="index">
            <CharacterBadge v-if="entrantId" :character="characterOf(entrantId)" />
            {{ ordinal(place) }}
          </span>
        </p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.careers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
  gap: var(--space-3);
}
li {
  --figure: 7.5rem;

  display: flex;
  align-items: center;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-top: 0.3rem solid var(--own);
  border-radius: var(--radius);
  background: var(--surface);
  break-inside: avoid;
}
:deep(.photo) {
  width: 2.75rem;
}
h2 {
  margin: 0;
  font-size: var(--text-xl);
}
dl {
  display: flex;
  justify-content: space-between;
  margin-block: var(--space-1);
  text-align: center;
}
dt {
  font-size: 0.6875rem;
}
dd {
  font-size: var(--text-l);
}
.places {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
}
</style>

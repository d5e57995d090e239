<script setup lang="ts">
import { computed, ref } from 'vue'
import { characterId } from '@shared/games/project-z/roster/aftermath'
import { careersOf } from '@shared/games/project-z/roster/careers'
import { conditionOf } from '@shared/games/project-z/roster/fielding'
import { miniatureLabel, miniaturesOf, type Team } from '@shared/games/project-z/roster/team'
import type { ProjectZ } from '@shared/games/project-z/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppDialog from '@renderer/ui/AppDialog.vue'
import FittedName from '@renderer/ui/FittedName.vue'
import AppPortrait from '@renderer/ui/portrait/AppPortrait.vue'
import TapedPhoto from '../parts/TapedPhoto.vue'

/** The team's dead, including those whom a recruit has replaced. A tap says how each fell. */
const { team } = defineProps<{ team: Team }>()
const { campaign } = useCampaign<ProjectZ>()
const isOpen = ref(false)
const MOST_NAMED = 3

const fallen = computed(() =>
  miniaturesOf(team)
    .filter(({ miniature }) => conditionOf(team, miniature, campaign.value.rulings) === 'dead')
    .map(({ miniature, unit }) => ({
      id: characterId(team.id, miniature.number),
      photo: miniature.photo,
      number: miniature.number,
      name: miniatureLabel(miniature, unit.card),
    })),
)
const careers = computed(() => careersOf(campaign.value).filter(({ teamId }) => teamId === team.id))
function lastFall(number: number) {
  const fall = careers.value.find((one) => one.number === number)?.falls.at(-1)
  return fall ? `Slain${fall.by && ` by ${fall.by}`} in ${fall.game}` : 'Marked dead by hand'
}
</script>

<template>
  <button v-if="fallen.length" type="button" class="fallen" @click="isOpen = true">
    <span class="headline">{{ fallen.length }} fallen</span>
    <span v-for="{ id, photo, name } in fallen.slice(-MOST_NAMED)" :key="id" class="grave display">
      <AppPortrait :id="id" :photo="photo" is-close />
      <FittedName :text="name" :wrapped="0.85" />
    </span>
  </button>
  <Teleport v-if="isOpen" to="body">
    <AppDialog title="The fallen" width="wide" @close="isOpen = false">
      <ul tabindex="0" aria-label="The fallen">
        <li v-for="one in fallen" :key="one.id" class="stack">
          <TapedPhoto v-bind="one" />
          <p class="soft small">{{ lastFall(one.number) }}</p>
        </li>
      </ul>
    </AppDialog>
  </Teleport>
</template>

<style scoped>
.fallen {
  display: flex;
  align-items: center;
  align-self: start;
  gap: 0.6em;
  max-width: 100%;
  min-height: max(3em, var(--target));
  padding: 0.25em 0.6em;
  border-radius: 0.4em 0.4em 0 0;
  background: var(--ground);
  text-align: start;
}
.headline {
  flex: 0 0 min-content;
  color: #ff918a;
  font-size: 0.95em;
  text-align: center;
}
.grave {
  display: flex;
  align-items: center;
  gap: 0.35em;
  width: 8.5em;
  min-width: 0;
  line-height: 1;
}
.grave :deep(.photo) {
  width: 2em;
  height: 2.4em;
  border: 0.14em solid #9a978f;
  border-radius: 1em 1em 0 0;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, 8.5rem);
  gap: var(--space-5);
  padding-top: var(--space-2);
}
.taped-photo {
  height: 11.5rem;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import FittedName from '@renderer/ui/FittedName.vue'
import type { TeamStory } from './season'
import TeamSnapshot from './TeamSnapshot.vue'

/** A team's sign, and its miniatures with their deeds: all of them, or the `best` few. */
const props = defineProps<{ team: TeamStory; best?: number }>()
const shown = computed(() => {
  const { team, best } = props
  return best ? team.living.toSorted((a, b) => b.renown - a.renown).slice(0, best) : team.living
})
const record = computed(() =>
  ['Won', 'Drew', 'Lost']
    .map((word) => `${word} ${props.team.games.filter(({ verdict }) => verdict === word).length}`)
    .join(' · '),
)
</script>

<template>
  <div>
    <div class="road-sign display one-line">
      <h2 class="grow"><FittedName :text="team.name" /></h2>
      <p>
        <bdi class="two-lines">{{ team.player }}</bdi>
        {{ record }}
      </p>
    </div>
    <ul>
      <li v-for="one in shown" :key="one.id">
        <TeamSnapshot :of="one" />
        <p v-for="deed in one.deeds" :key="deed" class="soft">{{ deed }}</p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.road-sign {
  padding-inline: 1em;
  line-height: 1.1;
}
.road-sign p {
  max-width: 45%;
  text-align: end;
}
h2 {
  margin: 0;
  font-size: 1.7em;
  text-transform: uppercase;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.6em, 1fr));
  justify-items: center;
  row-gap: 1.2em;
  margin-top: 1.2em;
  font-size: var(--snapshots, 0.8125em);
  line-height: 1.25;
  text-align: center;
}
li {
  break-inside: avoid;
}
figure {
  margin: 0 auto 0.4em;
  text-align: start;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { EndMoment, ResultMoment } from '@shared/campaign/reports/moments'
import { listed } from '@shared/core/words'
import type { PublicView } from '@shared/games/project-z/match/views'
import type { FightMoment } from '@shared/games/project-z/match/words/moments'
import { outcomeText } from '@shared/games/project-z/match/words/story'
import FittedName from '@renderer/ui/FittedName.vue'
import ScoreSign from '../story/ScoreSign.vue'
import StreetScene from '../story/StreetScene.vue'
import TeamSnapshot from '../story/TeamSnapshot.vue'
import SlainMoment from './SlainMoment.vue'

type Shown = FightMoment | ResultMoment<PublicView> | EndMoment
const MAX_FACES = 10
const props = defineProps<{ moment: Shown }>()

/** What stands over the street, and who stands in it. */
function sceneOf(moment: Shown) {
  if (moment.type === 'result') {
    const { sides, view, title, news } = moment
    const winners = view?.sides.filter((_, at) => sides[at]?.verdict !== 'loss') ?? []
    const team = winners.flatMap(({ fighters }) => fighters.filter((one) => one.health !== 'slain'))
    const named = sides.map((side) => ({ ...side, label: side.label || side.name }))
    return { over: title, title: outcomeText(named), under: news, team }
  }
  if (moment.type === 'end') {
    const { top, entrants, campaignTitle } = moment
    const living = entrants.flatMap(({ characters }) => characters.filter(({ isLost }) => !isLost))
    const names = entrants.length ? entrants.map(({ name }) => name) : top.names
    const under = entrants.length ? `Led by ${listed(top.names)} · ${top.why}` : top.why
    const faces = living.slice(0, MAX_FACES)
    return {
      over: top.title,
      title: listed(names) || campaignTitle,
      under,
      faces,
      team: faces.map(() => ({})),
    }
  }
  return { over: 'More are coming', title: 'Escalation', under: null, team: [] }
}

const scene = computed(() => sceneOf(props.moment))
</script>

<template>
  <SlainMoment v-if="moment.type === 'slain'" :turn="moment.turn" :slain="moment.slain" />
  <div v-else class="moment" :data-type="moment.type">
    <StreetScene :team="scene.team">
      <FittedName class="over headline" :text="scene.over" />
      <h2 class="headline"><FittedName :text="scene.title" :wrapped="0.62" /></h2>
      <p v-if="scene.under" class="under display">{{ scene.under }}</p>
    </StreetScene>
    <div class="foot">
      <template v-if="moment.type === 'result'">
        <ScoreSign v-for="(side, index) in moment.sides" :key="index" :side="side" />
      </template>
      <p v-else-if="moment.type === 'escalation'" class="order display">Flip the entry points</p>
      <TeamSnapshot v-for="one in scene.faces" :key="one.id" :of="one" />
    </div>
  </div>
</template>

<style scoped>
.moment {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}
.street {
  --figures: 42%;

  padding: 1.2rem 2rem;
  text-align: center;
}
[data-type='escalation'] .street::after {
  position: absolute;
  inset: 0;
  background: url('../art/horde.svg') center bottom / 100% no-repeat;
  content: '';
}
.over {
  color: var(--bone);
  font-size: 1.6rem;
  letter-spacing: 0.2em;
}
h2 {
  margin-block: 0.3rem;
  font-size: 5.5rem;
}
.under {
  display: inline-block;
  padding-inline: var(--space-3);
  background: var(--ground);
  font-size: 1.5rem;
}
.foot {
  display: flex;
  justify-content: center;
  gap: 0.5rem;
  padding: 0.9rem 0.6rem 0.7rem;
}
.foot > .road-sign {
  flex: 0 1 24rem;
}
figure {
  font-size: 0.62rem;
}
.order {
  font-size: 3rem;
  line-height: 1;
}
</style>

<script setup lang="ts">
import { ArrowLeft, Flag } from '@lucide/vue'
import { computed } from 'vue'
import { profilesOf } from '@shared/games/project-z/fight/fighters'
import { openQuestions, resultOf, scoresOf } from '@shared/games/project-z/fight/score'
import { SCORINGS } from '@shared/games/project-z/scenarios/scenario'
import AppButton from '@renderer/ui/AppButton.vue'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppTag from '@renderer/ui/AppTag.vue'
import { useKeys } from '@renderer/ui/keys'
import SumTerms from '@renderer/ui/SumTerms.vue'
import MiniatureToken from '../parts/MiniatureToken.vue'
import { zoneColour } from '../parts/zones'
import FighterFate from './FighterFate.vue'
import LootList from './LootList.vue'
import TeamExtras from './TeamExtras.vue'
import { useFight } from './use-fight'

const { fight, rulings, play, finish } = useFight()
const scores = computed(() => scoresOf(fight.value, rulings.value))
const result = computed(() => resultOf(fight.value, rulings.value))
const questions = computed(() => openQuestions(fight.value))
const VERDICTS = { win: 'Wins', draw: 'Draws', loss: 'Loses' }
const goBack = () =>
  play({
    type: 'correct-turn',
    turn: fight.value.turn,
    phase: 'upkeep',
    active: fight.value.active,
  })
useKeys([{ keys: ['F'], does: 'Finish the game', run: finish }])
</script>

<template>
  <div class="pz-count-up">
    <div class="row">
      <h1>Count-up</h1>
      <p class="soft small grow">
        <b
          ><bdi>{{ fight.scenario.name }}</bdi
          >.</b
        >
        {{ SCORINGS[fight.scenario.scoring].text }}
      </p>
    </div>
    <div class="pz-count-columns">
      <AppPanel v-if="fight.loot.length" class="pz-count-loot" title="Who holds the Loot?"
        ><LootList
      /></AppPanel>
      <section
        v-for="(side, id) in fight.sides"
        :key="id"
        class="pz-count-team"
        :style="zoneColour(side.zone)"
        :aria-label="side.name"
      >
        <div class="row" role="status">
          <h2 class="grow truncate">
            <bdi>{{ side.name }}</bdi>
          </h2>
          <AppTag :tone="result.sides[id]?.verdict === 'loss' ? undefined : 'good'">{{
            VERDICTS[result.sides[id]?.verdict ?? 'loss']
          }}</AppTag>
          <p class="display">{{ scores[id]?.total }} VP</p>
        </div>
        <SumTerms v-if="scores[id]" class="soft" :sum="scores[id]" />
        <div
          v-for="profile in profilesOf(fight, id)"
          :key="profile.id"
          class="row pz-fate"
          role="group"
          :aria-label="profile.label"
        >
          <MiniatureToken :number="profile.fighter.number" :health="profile.fighter.health" />
          <bdi class="grow truncate">{{
            profile.fighter.nickname.trim() || profile.card.title
          }}</bdi>
          <FighterFate :profile="profile" />
        </div>
        <TeamExtras :side-id="id" />
      </section>
    </div>
    <div class="row pz-count-foot">
      <AppButton :icon="ArrowLeft" ends-step @click="goBack">Back to the fight</AppButton>
      <div class="grow">
        <AppNotice v-if="questions.length" tone="warn">{{ questions.join(' ') }}</AppNotice>
      </div>
      <AppButton variant="primary" large :icon="Flag" shortcut="F" ends-step @click="finish"
        >Finish the game</AppButton
      >
    </div>
  </div>
</template>

<style>
.pz-count-up {
  display: flex;
  flex-direction: column;
  min-height: 100%;
}
.pz-count-up > * {
  padding: var(--space-2) var(--space-3);
}
.pz-count-up > .row {
  gap: var(--space-3);
}
.pz-count-columns {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-2);
}
.pz-count-loot {
  flex: 1 1 21rem;
  gap: var(--space-2);
  padding: var(--space-3);
  font-size: var(--text-s);
}
.pz-count-team {
  display: grid;
  flex: 3 1 25rem;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  min-width: 0;
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--line);
  border-top: 4px solid var(--side);
  border-radius: var(--radius-l);
  background: var(--surface);
  font-size: var(--text-s);
}
.pz-count-team h2 {
  color: var(--side);
  line-height: 1.3;
}
.pz-count-team .display {
  font-size: 2.25rem;
}
.pz-count-team .sum-terms {
  min-height: 1.4rem;
  font-size: var(--text-xs);
}
.pz-fate {
  justify-content: end;
  gap: var(--space-1) var(--space-2);
}
.pz-fate > bdi {
  min-width: 6rem;
  font-weight: 600;
  text-align: left;
}
.pz-fate .choice {
  padding-inline: var(--space-2);
}
.pz-fate > .field {
  width: 13.75rem;
}
.pz-count-foot {
  position: sticky;
  bottom: 0;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
</style>

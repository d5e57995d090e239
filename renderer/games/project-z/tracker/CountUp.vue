<script setup lang="ts">
import { ArrowLeft, Flag } from '@lucide/vue'
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { turnCorrection } from '@shared/games/project-z/match/offers/corrections'
import { objectiveOffers } from '@shared/games/project-z/match/offers/objectives'
import { openQuestions } from '@shared/games/project-z/match/words/prompts'
import { SCORINGS } from '@shared/games/project-z/scenarios/scenario'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import ObjectivesStep from '../steps/ObjectivesStep.vue'
import LootActions from './board/LootActions.vue'
import SelectedBar from './board/SelectedBar.vue'
import TeamGrid from './board/TeamGrid.vue'
import FighterFate from './dialogs/FighterFate.vue'
import LootList from './dialogs/LootList.vue'
import TeamFields from './dialogs/TeamFields.vue'
import ScoreBoard from './panel/ScoreBoard.vue'
import { useFight } from './use-fight'

const { fight, selected, selectedId, selectedOffers, take, finish } = useFight()
const questions = computed(() => openQuestions(fight.value))
const goBack = () => take(turnCorrection(fight.value, { phase: 'upkeep' }))
useKeys([{ keys: ['F'], does: 'Finish the game', run: finish }])
</script>

<template>
  <div class="top one-line">
    <h1>Count-up</h1>
    <p class="soft small grow two-lines">
      <b>
        <bdi>{{ fight.scenario.name }}.</bdi>
      </b>
      {{ SCORINGS[fight.scenario.scoring].text }}
    </p>
    <AppButton :icon="ArrowLeft" @click="goBack">Back to the fight</AppButton>
  </div>
  <TeamGrid @tap="selectedId = $event" />
  <SelectedBar>
    <template v-if="selected">
      <FighterFate :key="selected.id" :profile="selected" />
      <LootActions
        v-if="selectedOffers"
        :fighter="selected.id"
        :pick-ups="selectedOffers.pickUps.filter(isAllowed)"
      />
    </template>
    <p v-else class="soft">Tap each miniature that is Shocked or Slain, or holds Loot.</p>
  </SelectedBar>
  <AppPanel edge="var(--accent)" class="side-panel tallies" aria-label="Result">
    <ScoreBoard />
    <div class="body stack">
      <AppNotice v-if="questions.length" tone="warn">{{ questions.join(' ') }}</AppNotice>
      <ObjectivesStep :objectives="objectiveOffers(fight)" @take="take" />
      <template v-if="fight.loot.length">
        <h3>Who holds the Loot?</h3>
        <LootList />
      </template>
      <div
        v-for="(side, id) in fight.sides"
        :key="id"
        role="group"
        :aria-label="`Cards of ${side.name}`"
      >
        <h3>
          <bdi>{{ side.name }}</bdi>
        </h3>
        <TeamFields :side-id="id" group="tallies" />
      </div>
    </div>
    <AppButton variant="primary" large :icon="Flag" shortcut="F" @click="finish">
      Finish the game
    </AppButton>
  </AppPanel>
</template>

<style scoped>
.top {
  grid-area: turn;
  gap: var(--space-3);
}
.tallies {
  gap: var(--space-2);
  padding: var(--space-2);
}
.body {
  flex: 1;
  gap: var(--space-1);
  font-size: var(--text-s);
}
.body > * {
  flex: none;
}
h3 {
  padding-top: var(--space-2);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { isDirected } from '@shared/games/infection/director/state'
import { publicView } from '@shared/games/infection/match/views'
import { openingRecap } from '@shared/games/infection/match/words/previously'
import type { Infection } from '@shared/games/infection/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import DirectedStep from '../director/DirectedStep.vue'
import SceneCard from '../director/SceneCard.vue'
import PartyScene from '../parts/PartyScene.vue'
import RangeBands from '../parts/RangeBands.vue'
import RecapText from '../parts/RecapText.vue'
import DeskPanel from './board/DeskPanel.vue'
import DiceTray from './board/DiceTray.vue'
import TrackerBar from './board/TrackerBar.vue'
import TrackerDialogs from './dialogs/TrackerDialogs.vue'
import EndingStep from './panel/EndingStep.vue'
import EveningStep from './panel/EveningStep.vue'
import FightStep from './panel/FightStep.vue'
import RoadStep from './panel/RoadStep.vue'
import { provideJourney } from './use-journey'

const { match, state, rulings, isReplay, fighting, dialog, open } = provideJourney()
const view = computed(() => publicView(state.value, rulings.value, match.value.written))
const { campaign } = useCampaign<Infection>()
// The campaign is read only at a journey's opening, since reading it works out the whole ledger.
const previously = computed(() =>
  isReplay ? [] : openingRecap(state.value, () => campaign.value.matches),
)
const show = (id: string) => open({ name: 'survivor', id })
</script>

<template>
  <div class="journey">
    <TrackerBar class="bar" :progress="view.progress" />
    <div class="board stack">
      <AppNotice v-if="view.telling" class="telling">
        <b>{{ view.telling.name }}’s secret:</b>
        {{ view.telling.text }}
      </AppNotice>
      <template v-if="previously.length">
        <h2>Previously…</h2>
        <RecapText class="scene" :lines="previously" :least="0.9" />
      </template>
      <SceneCard v-if="view.scene" :scene="view.scene" :is-brief="view.fight?.placed" />
      <RecapText v-if="view.recap" class="scene" :lines="view.recap" :least="0.9" />
      <template v-else-if="!previously.length">
        <RangeBands
          v-if="view.fight"
          class="scene"
          :view="view"
          :fight="view.fight"
          :least="0.75"
          tappable
          @survivor="show"
          @infected="open({ name: 'infected' })"
        />
        <PartyScene v-else class="scene" :view="view" tappable @survivor="show" />
        <DiceTray :goes="view.fight?.goes ?? []" :active="view.fight?.active" />
      </template>
      <DeskPanel v-if="!isReplay && !isDirected(state)" />
    </div>
    <AppPanel edge="var(--accent)" class="now" aria-label="Now">
      <div class="prompt" aria-live="polite">
        <h2 class="two-lines">{{ view.prompt.headline }}</h2>
        <p class="soft">{{ view.prompt.detail }}</p>
      </div>
      <EveningStep v-if="view.recap" :recap="view.recap" />
      <EndingStep v-else-if="state.ending" />
      <DirectedStep v-else>
        <FightStep v-if="fighting" :state="fighting" />
        <RoadStep v-else />
      </DirectedStep>
    </AppPanel>
    <TrackerDialogs v-if="dialog" :dialog="dialog" />
  </div>
</template>

<style scoped>
.journey {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr) clamp(28rem, 42%, 40rem);
  gap: var(--space-2) var(--space-3);
  min-height: 100%;
  overflow-wrap: anywhere;
  padding: var(--space-2) var(--space-4) var(--space-3);
}
.bar {
  grid-column: 1 / -1;
}
.board {
  gap: var(--space-2);
}
.telling {
  font-size: var(--text-l);
}
.scene {
  flex: 1 0 13rem;
  --token-size: 1.2em;
}
.board:has([data-size='wide']) > .scene {
  display: none;
}
.now {
  gap: var(--space-2);
  padding-block: var(--space-3);
}
.prompt {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: var(--space-3);
}
h2 {
  max-width: 100%;
  /* Room for the tails of letters, which the clamp would cut off. */
  margin-bottom: -0.1em;
  padding-bottom: 0.1em;
  font-size: 2.125rem;
}
.now > :deep(.main) {
  order: 1;
}

@media (width >= 1700px) and (height >= 950px) {
  .journey {
    grid-template-columns: minmax(0, 1fr) 42rem;
  }

  .now {
    zoom: 1.25;
  }
}

@media (height < 800px) {
  .journey {
    row-gap: var(--space-1);
    padding-block: var(--space-1) var(--space-2);
  }

  .now {
    padding-block: var(--space-2);
  }

  h2 {
    font-size: var(--text-xl);
  }

  .prompt p {
    font-size: var(--text-s);
  }
}
@media (width < 900px) {
  .journey {
    grid-template: none / minmax(0, 1fr);
  }
  .board {
    order: 1;
  }

  .scene {
    flex-basis: 24rem;
  }
}
</style>

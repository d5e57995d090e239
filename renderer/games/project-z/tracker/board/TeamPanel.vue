<script setup lang="ts">
import { computed } from 'vue'
import { explainSum, type Sum } from '@shared/core/source'
import { FACTIONS } from '@shared/games/project-z/data/factions'
import { sideOf } from '@shared/games/project-z/match/lookups'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { zoneColour } from '../../parts/zones'
import TeamFields from '../dialogs/TeamFields.vue'
import { useFight } from '../use-fight'
import TeamControls from './TeamControls.vue'

const LONG_NAME = 24
const props = defineProps<{ sideId: number; score: Sum }>()
const { fight, isCounting } = useFight()
const side = computed(() => sideOf(fight.value, props.sideId))
const about = computed(() =>
  [
    side.value.player,
    FACTIONS[side.value.faction].short,
    side.value.extraCard && !isCounting.value && 'Numbers: +1 card',
    side.value.underdog && `underdog: +${side.value.underdog} Grit`,
  ]
    .filter(Boolean)
    .join(' · '),
)
const why = computed(() => explainSum(props.score))
</script>

<template>
  <AppPanel edge="var(--side)" class="team" :style="zoneColour(side.zone)" :aria-label="side.name">
    <div class="top one-line">
      <div class="grow">
        <h2 class="two-lines" :data-long="side.name.length > LONG_NAME" :title="side.name">
          <bdi>{{ side.name }}</bdi>
        </h2>
        <p class="truncate line" :title="why">
          <b class="display">{{ score.total }} VP</b>
          <bdi class="soft roomy">{{ about }}</bdi>
          <span class="soft tight">{{ why }}</span>
        </p>
      </div>
      <TeamControls v-if="!isCounting" :side-id="sideId" />
    </div>
    <p class="soft line why roomy truncate" :title="why">
      {{ why ? `${isCounting ? '' : 'If it ended now: '}${why}` : 'Nothing scored yet' }}
    </p>
    <slot />
    <TeamFields v-if="!isCounting" :side-id="sideId" group="horde" />
  </AppPanel>
</template>

<style scoped>
.team {
  gap: 2px;
  min-width: 0;
  padding: 2px var(--space-1) var(--space-1);
  overflow-y: auto;
  container-type: inline-size;
}
.top {
  flex: none;
  gap: 2px;
  min-height: var(--target);
  padding-left: var(--space-1);
}
.team h2 {
  color: var(--side);
  font-size: clamp(1.125rem, 5.5cqw, 2rem);
}
.team h2[data-long='true'] {
  font-size: clamp(0.8125rem, 3.4cqw, 1.25rem);
  line-height: 0.95;
}
.line {
  font-size: var(--text-xs);
  line-height: 1.2;
}
.line .display {
  margin-right: 0.3em;
  font-size: clamp(1.25rem, 6cqw, 2.25rem);
}
.tight {
  display: none;
}
.why {
  flex: none;
  padding-left: var(--space-1);
}
.team > .row > :deep(.field) {
  flex: 1;
  flex-flow: row wrap;
  align-items: center;
  justify-content: space-between;
  padding-left: var(--space-1);
}
@media (height < 900px) {
  :is([data-sides='3'], [data-sides='4']) .roomy {
    display: none;
  }
  :is([data-sides='3'], [data-sides='4']) .tight {
    display: inline;
  }
}
</style>

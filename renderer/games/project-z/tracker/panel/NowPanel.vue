<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { isAllowed } from '@shared/core/offer'
import { objectiveOffers } from '@shared/games/project-z/match/offers/objectives'
import { rolledInitiativeOffer } from '@shared/games/project-z/match/offers/turn'
import { PHASE_NAMES } from '@shared/games/project-z/match/state'
import { promptsNow } from '@shared/games/project-z/match/words/prompts'
import { taleOf } from '@shared/games/project-z/scenarios/tales'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import { useKeys } from '@renderer/ui/input/keys'
import TableMap from '../../map/TableMap.vue'
import { zoneColour } from '../../parts/zones'
import InitiativeStep from '../../steps/InitiativeStep.vue'
import ObjectivesStep from '../../steps/ObjectivesStep.vue'
import ReloadStep from '../../steps/ReloadStep.vue'
import { useFight } from '../use-fight'
import ReminderList from './ReminderList.vue'

const { fight, rulings, table, offers, take } = useFight()
const active = computed(() => fight.value.sides[fight.value.active ?? -1])
/** A built-in scenario's story shows only at the start. A user's notes may hold rules, so they stay. */
const tale = computed(() => {
  const { scenario, turn, phase } = fight.value
  return turn === 1 && phase === 'initiative' ? taleOf(scenario) : scenario.notes.trim()
})
// When Next leads to Upkeep anyway, one button is enough.
const showsUpkeep = computed(
  () => isAllowed(offers.value.upkeep) && offers.value.next.leadsTo !== 'upkeep',
)

const isRolling = computed(() => offers.value.initiative.length > 1)
const roll = () => take(rolledInitiativeOffer(fight.value, rulings.value, Math.random))

useKeys(() => [
  {
    keys: offers.value.initiative.map((_, side) => String(side + 1)),
    does: 'Give that team the initiative',
    disabled: !isRolling.value,
    run: (key) => take(offers.value.initiative[Number(key) - 1]!),
  },
  { keys: ['I'], does: 'Roll for initiative', disabled: !isRolling.value, run: roll },
  { keys: ['N'], does: 'Next phase', run: () => take(offers.value.next) },
  { keys: ['U'], does: 'Straight to Upkeep', run: () => take(offers.value.upkeep) },
])
</script>

<template>
  <AppPanel edge="var(--accent)" class="side-panel now" aria-label="Now">
    <div role="status">
      <h2>Turn {{ fight.turn }} · {{ PHASE_NAMES[fight.phase] }}</h2>
      <p
        v-if="active && fight.sides.length > 1"
        class="first truncate"
        :style="zoneColour(active.zone)"
      >
        <bdi>{{ active.name }}</bdi>
        first
      </p>
    </div>
    <div class="body stack" tabindex="0" role="group" aria-label="What to do">
      <ol class="steps">
        <li v-for="{ text, isWave } in promptsNow(fight, rulings)" :key="text" :data-wave="isWave">
          {{ text }}
        </li>
      </ol>
      <InitiativeStep
        v-if="isRolling"
        :offers="offers.initiative"
        has-keys
        @take="take"
        @roll="roll"
      />
      <div class="map-room" :data-wave="!!table.wave">
        <TableMap
          :scenario="fight.scenario"
          :loot="fight.loot"
          :wave="table.wave"
          :escalated="table.escalated"
        />
      </div>
      <ReloadStep :offers="offers.rollOffs" @take="take" />
      <ObjectivesStep :objectives="objectiveOffers(fight)" @take="take" />
      <ReminderList />
      <p v-if="tale" class="soft small tale" dir="auto">{{ tale }}</p>
    </div>
    <div class="row">
      <AppButton
        v-if="showsUpkeep"
        large
        shortcut="U"
        :label="offers.upkeep.label"
        @click="take(offers.upkeep)"
      >
        Upkeep
      </AppButton>
      <AppButton
        class="next"
        variant="primary"
        large
        :icon="ArrowRight"
        shortcut="N"
        :label="`Next: ${offers.next.label}`"
        @click="take(offers.next)"
      >
        {{ offers.next.label }}
      </AppButton>
    </div>
  </AppPanel>
</template>

<style scoped>
.now {
  gap: var(--space-2);
  padding: var(--space-3);
}
.now h2 {
  font-size: clamp(2rem, 4.4vh, 3rem);
}
.first {
  color: var(--side);
  font-weight: 700;
}
.body {
  flex: 1;
  gap: var(--space-2);
}
/* Unless it shows where zombies enter, the map has only the room that the reminders leave. */
.map-room {
  flex: 1 1 0;
  order: 1;
  container-type: size;
}
.map-room[data-wave='true'] {
  order: 0;
  min-height: 9rem;
}
.map-room > .map {
  height: 100cqh;
}
@container (height < 7rem) {
  .map-room > .map {
    display: none;
  }
}
.steps {
  font-size: clamp(0.9375rem, 1.9vh, 1.25rem);
}
.steps [data-wave='true'] {
  color: var(--accent);
  font: 600 1.5rem / 1.15 var(--font-display);
}
.tale {
  white-space: pre-line;
}
.now > .row > .button {
  padding-inline: var(--space-3);
}
.now .next {
  flex: 1 0 auto;
}
@media (max-width: 900px) {
  .body {
    flex: none;
  }
}
</style>

<script setup lang="ts">
import { ref } from 'vue'
import { Phase, PHASE_NAMES } from '@shared/games/project-z/match/state'
import { openPrint } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { useKeys } from '@renderer/ui/input/keys'
import TableDialog from '../dialogs/TableDialog.vue'
import { useFight } from '../use-fight'

const { fight, match, offers, detailed, closing, take } = useFight()
const isCorrecting = ref(false)
const phases = Phase.options.filter((phase) => phase !== 'count-up')
const countUp = () => take(offers.value.countUp)
const correct = () => (isCorrecting.value = true)
const items = [
  { label: 'Correct the turn or the Loot', run: correct },
  { label: 'Print this game’s sheets', run: () => openPrint({ matchId: match.value.id }) },
]
useKeys([
  { keys: ['Q'], does: 'Go to the count-up', run: countUp },
  { keys: ['T'], does: 'Correct the turn or the Loot', run: correct },
])
</script>

<template>
  <div class="turn-bar row">
    <h1 class="truncate">
      <bdi>{{ fight.scenario.name }}</bdi>
    </h1>
    <div
      class="turns"
      role="img"
      :aria-label="`Turn ${fight.turn} of ${fight.scenario.schedule.length}`"
    >
      <span
        v-for="turn in fight.scenario.schedule.length"
        :key="turn"
        :data-state="Math.sign(turn - fight.turn)"
        :data-escalation="turn === fight.scenario.escalation"
        :title="turn === fight.scenario.escalation ? 'Escalation' : undefined"
      >
        {{ turn }}
      </span>
    </div>
    <ol class="phases grow" aria-label="Phases">
      <li
        v-for="phase in phases"
        :key="phase"
        :aria-current="phase === fight.phase ? 'step' : undefined"
      >
        {{ PHASE_NAMES[phase] }}
      </li>
    </ol>
    <CheckField v-model="detailed" label="Detail" toggle />
    <AppButton variant="quiet" @click="countUp">{{ offers.countUp.label }}</AppButton>
    <AppMenu label="Game actions" :items="[...items, ...closing]" />
    <TableDialog v-if="isCorrecting" @close="isCorrecting = false" />
  </div>
</template>

<style scoped>
.turn-bar {
  grid-area: turn;
  gap: 0 var(--space-3);
}
.turn-bar h1 {
  max-width: 18rem;
  line-height: 1.3;
}
.turns,
.phases {
  display: flex;
  gap: 2px;
}
.turns {
  flex-wrap: wrap;
}
.turns span {
  width: 1.6rem;
  border-bottom: 3px solid var(--line);
  color: var(--ink-soft);
  font: 600 1.125rem / 1.6 var(--font-display);
  text-align: center;
}
.turns [data-escalation='true'] {
  border-bottom-style: dotted;
  border-color: var(--warn);
}
.turns [data-state='-1'] {
  border-color: var(--accent);
}
.turns [data-state='0'] {
  border-color: var(--accent);
  border-radius: 0.3rem 0.3rem 0 0;
  background: var(--accent);
  color: var(--on-fill);
}
.phases {
  justify-content: center;
  min-width: fit-content;
}
.phases li {
  padding: var(--space-1) var(--space-2);
  border-radius: 1rem;
  color: var(--ink-soft);
  font-size: var(--text-s);
}
.phases [aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
  color: var(--ink);
}
@media (max-width: 900px) {
  .turn-bar {
    column-gap: var(--space-2);
  }
}
@media (max-width: 1200px) {
  .phases li {
    display: none;
  }
}
</style>

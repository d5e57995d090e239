<script setup lang="ts">
import { Pencil, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plural } from '@shared/core/words'
import { VENDING_MACHINE } from '@shared/games/project-z/data/card'
import { rulingsAtStake } from '@shared/games/project-z/match/offers/rulings'
import { totalsOf } from '@shared/games/project-z/roster/team'
import { scenarioSource, setUpNotes, type Note } from '@shared/games/project-z/scenarios/briefing'
import { deploymentZones } from '@shared/games/project-z/scenarios/scenario'
import { openPrint } from '@renderer/kit/use-campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import RulingsForm from '@renderer/ui/fields/RulingsForm.vue'
import { placements } from '../map/items'
import TableMap from '../map/TableMap.vue'
import MapDialog from './MapDialog.vue'
import { useSetup } from './use-setup'

const { draft, rulings, scenario, seats, offers } = useSetup()

const isEditing = ref(false)
const atStake = computed(() =>
  rulingsAtStake(
    scenario.value,
    seats.value.map(({ tonight }) => tonight),
    rulings.value,
  ),
)

const notes = computed(() => setUpNotes(scenario.value))
/** A house note on a printed scenario only says what we made up, so it gets no tick box. */
const isRemark = ({ source }: Note) => source !== scenarioSource(scenario.value)

interface Task {
  /** The id holds the task's numbers, so that its tick is cleared when they change. */
  id: string
  text: string
  hint?: string
}

function deployment(
  { tonight: team, label, zone }: (typeof seats.value)[number],
  index: number,
): Task {
  if (team.faction === 'zombie-team' && !team.units.length) {
    return {
      id: `enter-${team.id}`,
      text: `${label} deploys nothing: its zombies enter at the entry points.`,
    }
  }
  const { miniatures, grit: own } = totalsOf(team)
  const bonus = offers.value.underdogs[index]?.grit
  const grit = bonus ? `${own} Grit and ${bonus} more as the underdog` : `${own} Grit`
  const place = deploymentZones(scenario.value.layout)[zone]?.label
  const cards = draft.value.survival[team.id] ?? team.survival
  const hasMachine = cards.some(({ id }) => id === VENDING_MACHINE.id)
  return {
    id: `deploy-${team.id}-${zone}-${miniatures}-${grit}`,
    text: `Deploy ${label}${place ? ` (${place})` : ''}: ${plural(miniatures, 'miniature')}, ${grit}.`,
    hint: hasMachine ? `${VENDING_MACHINE.title}: ${VENDING_MACHINE.text}` : undefined,
  }
}

const tasks = computed((): Task[] => {
  const { id, width, height } = scenario.value
  const hand = rulings.value['hand-size']
  return [
    { id: `table-${width}-${height}`, text: `Mark out a ${width}″×${height}″ table.` },
    ...notes.value
      .filter((note) => !isRemark(note))
      .map((note, index) => ({ text: note.text, id: `note-${id}-${index}` })),
    ...placements(scenario.value).map(({ list, title, lines }) => ({
      id: `place-${list}`,
      text: `${list === 'areas' ? 'Mark' : 'Place'} the ${title}.`,
      hint: lines.join('\n'),
    })),
    ...seats.value.map(deployment),
    {
      id: `deal-${hand}`,
      text: `Deal ${plural(hand, 'Combat card')} to each team.`,
    },
  ]
})

function tick(id: string, isDone: boolean) {
  const others = draft.value.ticked.filter((other) => other !== id)
  draft.value.ticked = isDone ? [...others, id] : others
}
</script>

<template>
  <div class="columns checklist">
    <div class="stack overview">
      <TableMap :scenario="scenario" measured />
      <div class="row">
        <AppButton :icon="Pencil" @click="isEditing = true">Change the map or Loot</AppButton>
        <AppButton :icon="Printer" @click="openPrint({ parts: ['tables'] })">
          Print its sheets
        </AppButton>
      </div>
      <p class="soft small">{{ notes.find(isRemark)?.text }}</p>
    </div>
    <AppPanel title="Lay out the table">
      <ul>
        <li v-for="{ id, text, hint } in tasks" :key="id" class="row">
          <CheckField
            class="grow"
            :class="{ 'long-lines': id === 'place-areas' }"
            :label="text"
            :hint="hint"
            v-bind="bound(draft.ticked.includes(id), (isDone) => tick(id, isDone))"
          />
        </li>
      </ul>
      <details v-if="Object.keys(atStake).length">
        <summary>Rulings for this game only</summary>
        <RulingsForm v-model="rulings" :rulings="atStake" />
      </details>
    </AppPanel>
    <MapDialog v-if="isEditing" @close="isEditing = false" />
  </div>
</template>

<style scoped>
.overview > .map {
  max-height: max(18rem, 100vh - 20rem);
}
summary {
  padding-block: var(--space-3);
  font-weight: 600;
  cursor: pointer;
}
.checklist li + li {
  border-top: 1px solid var(--line);
}
.checklist :deep(.check-hint) {
  columns: 14rem;
  padding-bottom: var(--space-1);
  white-space: pre-line;
}
.checklist .long-lines :deep(.check-hint) {
  columns: auto;
}
@media (min-width: 1000px) {
  .overview {
    position: sticky;
    top: var(--space-2);
  }
}
</style>

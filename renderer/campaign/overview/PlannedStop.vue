<script setup lang="ts">
import {
  ArrowDown,
  ArrowUp,
  Ban,
  CalendarDays,
  Dices,
  Flag,
  Pencil,
  PencilLine,
  RotateCcw,
  Trash2,
} from '@lucide/vue'
import { computed, ref } from 'vue'
import { planOf } from '@shared/campaign/campaign'
import { playerName } from '@shared/campaign/headline'
import type { Fixture, Settlement } from '@shared/campaign/season/state'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import AppMenu from '../../ui/controls/AppMenu.vue'
import ResultDialog from '../results/ResultDialog.vue'
import { usePlan } from '../use-plan'
import PlanDialog from './PlanDialog.vue'
import TrailStop from './TrailStop.vue'

const props = defineProps<{ fixture: Fixture; isMain: boolean; isPostponed: boolean }>()
const { campaign, game, dispatch } = useOpenCampaign()
const { describe, setUp } = usePlan()
const dialog = ref<'edit' | 'result' | null>(null)

const nameOf = (playerId: string) => playerName(campaign.value, { playerId })
const settle = (settlement: Settlement | null) =>
  dispatch({ type: 'settle-fixture', id: props.fixture.id, settlement })

const words = computed(() => {
  const { settlement } = props.fixture
  const { title, players } = describe(props.fixture)
  const state =
    settlement?.type === 'walkover'
      ? `Walkover to ${nameOf(settlement.winnerId)}`
      : settlement
        ? 'Called off'
        : props.isPostponed && 'Put off'
  return { title: players || 'Players to be settled', text: state ? `${state} · ${title}` : title }
})

const walkovers = computed(() =>
  (game.seats.paired && props.fixture.playerIds.length > 1 ? props.fixture.playerIds : [])
    .filter((id) => campaign.value.players[id]?.active)
    .map((winnerId) => ({
      label: `Walkover to ${nameOf(winnerId)}`,
      icon: Flag,
      run: () => settle({ type: 'walkover', winnerId }),
    })),
)
/** If the opponent has dropped out, the walkover is offered in place of setting up. */
const dueWalkover = computed(() => (walkovers.value.length === 1 ? walkovers.value[0] : null))

/** With rounds, the order is theirs. Without, a fixture can be moved up and down the plan. */
function moves() {
  const { id, roundId } = props.fixture
  const open = planOf(campaign.value)
  const index = open.findIndex((one) => one.id === id)
  const move = (to: number) => () => dispatch({ type: 'move-plan', id, to })
  if (roundId)
    return [{ label: 'Call it off', icon: Ban, run: () => settle({ type: 'called-off' }) }]
  return [
    { label: 'Earlier', icon: ArrowUp, disabled: !index, run: move(index - 1) },
    { label: 'Later', icon: ArrowDown, disabled: index === open.length - 1, run: move(index + 1) },
  ]
}

function items() {
  const { id, settlement } = props.fixture
  if (settlement) return [{ label: 'Open it again', icon: RotateCcw, run: () => settle(null) }]
  return [
    { label: 'Enter its result…', icon: PencilLine, run: () => (dialog.value = 'result') },
    ...walkovers.value,
    { label: 'Edit…', icon: Pencil, run: () => (dialog.value = 'edit') },
    ...moves(),
    { label: 'Take off the plan', icon: Trash2, run: () => dispatch({ type: 'unplan', id }) },
  ]
}

const planned = computed(() => {
  const { id, title, scenarioId, playerIds } = props.fixture
  return { id, title, scenarioId, playerIds }
})
</script>

<template>
  <TrailStop
    :when="isMain ? 'now' : 'ahead'"
    :mark="fixture.settlement ? Flag : CalendarDays"
    :eyebrow="isMain ? 'Next' : undefined"
    v-bind="words"
    :data-planned="fixture.settlement ? undefined : ''"
  >
    <template v-if="!fixture.settlement">
      <AppButton
        v-if="dueWalkover"
        :variant="isMain ? 'primary' : undefined"
        :icon="Flag"
        @click="dueWalkover.run"
      >
        {{ dueWalkover.label }}
      </AppButton>
      <AppButton v-else-if="isMain" variant="primary" :icon="Dices" @click="setUp(fixture)">
        Set up a {{ game.words.match }}
      </AppButton>
      <AppButton v-else @click="setUp(fixture)">Set up</AppButton>
    </template>
    <AppMenu :label="`More for ${words.title}`" :items="items" />
    <PlanDialog v-if="dialog === 'edit'" :planned="planned" @close="dialog = null" />
    <ResultDialog v-if="dialog === 'result'" :planned="planned" @close="dialog = null" />
  </TrailStop>
</template>

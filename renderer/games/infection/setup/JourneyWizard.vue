<script setup lang="ts">
import { BookOpen, Dices, Printer, Users } from '@lucide/vue'
import { computed } from 'vue'
import { byId } from '@shared/core/by-id'
import { matchRulings } from '@shared/core/rulings'
import { listed, plural } from '@shared/core/words'
import { JOURNEY_KIND } from '@shared/games/infection/collection'
import { blankStage, withNewIds, type Route } from '@shared/games/infection/data/stage'
import { routeToDirect } from '@shared/games/infection/director/route'
import { isDirected } from '@shared/games/infection/director/state'
import { absentees, lastPlace, whyNotStart } from '@shared/games/infection/match/start'
import { kitList } from '@shared/games/infection/roster/items'
import { RULINGS, stageTokens } from '@shared/games/infection/rulings'
import type { Infection } from '@shared/games/infection/types'
import { useWizardRulings } from '@renderer/kit/ruling-changes'
import { newId, openPrint } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import { useDraft } from '@renderer/kit/use-draft'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppMenu from '@renderer/ui/controls/AppMenu.vue'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import RulingsForm from '@renderer/ui/fields/RulingsForm.vue'
import { plain } from '@renderer/ui/plain'
import WizardFrame from '@renderer/ui/WizardFrame.vue'
import { useGroup } from '../builder/use-group'
import SaveJourneyButton from '../collection/SaveJourneyButton.vue'
import { JourneyDraft } from '../parts/drafts'
import type { PlannedRoute } from '../sheets/planned-route'
import InfectedChoice from './InfectedChoice.vue'
import RouteStep from './RouteStep.vue'

const STEPS = [
  { id: 'party', title: 'Survivors' },
  { id: 'route', title: 'Route' },
  { id: 'rulings', title: 'Rulings' },
] as const
const {
  campaign,
  planned,
  alive,
  free,
  playerOf,
  waiting,
  rollOne,
  rollForAll,
  start,
  goToRoster,
} = useGroup()

const journeys = useCollection(JOURNEY_KIND).all

function plannedRoute(): Route {
  const saved = byId(journeys.value, planned.value?.scenarioId ?? null)
  if (saved) return withNewIds(saved, newId)
  return {
    title: '',
    from: lastPlace(campaign.value),
    stages: [blankStage(newId(), 'Rescue point')],
  }
}

const blankDraft = (): JourneyDraft => ({
  step: 'party',
  isDirected: isDirected(campaign.value.matches.findLast(({ state }) => state)?.state ?? {}),
  staying: absentees(campaign.value, planned.value?.playerIds ?? []),
  route: plannedRoute(),
  rulings: {},
})
const { value: draft, discard } = useDraft('journey', blankDraft(), JourneyDraft)
const rulings = useWizardRulings<Infection>(draft)
const going = computed(() =>
  free.value.map(({ id }) => id).filter((id) => !draft.value.staying.includes(id)),
)
const setup = computed(() => ({ ...draft.value.route, survivorIds: going.value }))
/** Against Safehouse every player has a Survivor, and one person alone runs two. */
const toRoll = computed(() =>
  draft.value.isDirected ? Math.max(waiting.value.length, 2 - alive.value.length, 0) : 0,
)
const problem = computed(() => {
  const survivorIds = [...going.value, ...Array<string>(toRoll.value).fill('')]
  return whyNotStart({ ...setup.value, survivorIds })?.message ?? null
})

const elsewhere = computed(() =>
  alive.value.filter(({ journeyId }) => journeyId).map(({ name }) => name),
)
const savedJourneys = computed(() =>
  journeys.value.map((one) => ({
    label: one.title,
    run: () => (draft.value.route = withNewIds(one, newId)),
  })),
)

function choose(id: string, isGoing: boolean) {
  const others = draft.value.staying.filter((other) => other !== id)
  draft.value.staying = isGoing ? others : [...others, id]
}

function printStages() {
  const tokens = stageTokens(going.value.length, rulings.value)
  const route: PlannedRoute = { ...plain(draft.value.route), tokens }
  openPrint({ parts: ['stages'], setup: route })
}

let isSettingOut = false

async function rollAndStart(): Promise<boolean> {
  const { isDirected, route } = draft.value
  if (!isDirected) return start(setup.value, rulings.value)
  while (toRoll.value) if (!(await rollOne())) return false
  const drawn = routeToDirect(plain(route), rulings.value, Math.random)
  return start({ ...setup.value, ...drawn, isDirected }, rulings.value)
}

async function setOut() {
  // A second press would roll a second set of Survivors.
  if (isSettingOut) return
  isSettingOut = true
  if (await rollAndStart().finally(() => (isSettingOut = false))) discard()
}
</script>

<template>
  <WizardFrame
    v-model:step="draft.step"
    title="New journey"
    :steps="STEPS"
    start-label="Set out"
    :problem="problem"
    @start="setOut"
  >
    <InfectedChoice
      v-if="draft.step === 'party'"
      v-model:is-directed="draft.isDirected"
      class="infected"
      :difficulty="rulings.difficulty"
      @update:difficulty="rulings = { ...rulings, difficulty: $event }"
    />
    <AppPanel v-if="draft.step === 'party'" title="Who is going?">
      <template #actions>
        <AppButton @click="goToRoster">Edit Survivors</AppButton>
        <AppButton v-if="waiting.length > 1" :icon="Users" @click="rollForAll">
          Roll one for each player
        </AppButton>
        <AppButton :icon="Dices" @click="rollOne">Roll me a Survivor</AppButton>
      </template>
      <div class="columns">
        <CheckField
          v-for="one in free"
          :key="one.id"
          :model-value="going.includes(one.id)"
          :label="[one.name, playerOf(one)].filter(Boolean).join(' · ')"
          :hint="`FA ${one.fa} · NFA ${one.nfa} · ${kitList(one)}`"
          @update:model-value="choose(one.id, $event)"
        />
      </div>
      <p v-if="toRoll" class="soft">
        Set out rolls {{ plural(toRoll, 'new Survivor') }}, so that everyone has one.
      </p>
      <p v-else-if="going.length" class="soft small">
        The Infected get {{ plural(stageTokens(going.length, rulings), 'token') }} for each stage.
        Anyone left out can be brought in later.
      </p>
      <p v-else class="soft">Each player but the Infected needs a Survivor.</p>
      <p v-if="elsewhere.length" class="soft small">
        Still on another journey: {{ listed(elsewhere) }}.
      </p>
    </AppPanel>
    <RouteStep v-else-if="draft.step === 'route'" v-model="draft.route">
      <AppMenu :icon="BookOpen" :items="savedJourneys">Use a saved journey</AppMenu>
      <SaveJourneyButton :route="draft.route" />
    </RouteStep>
    <RulingsForm v-else v-model="rulings" :rulings="matchRulings(RULINGS)" />
    <template v-if="draft.step !== 'party'" #actions>
      <AppButton :icon="Printer" @click="printStages">Print the stage sheet</AppButton>
    </template>
  </WizardFrame>
</template>

<style scoped>
.infected {
  margin-bottom: var(--space-3);
}
</style>

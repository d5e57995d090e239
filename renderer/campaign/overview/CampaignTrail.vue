<script setup lang="ts">
import { Dices, Flag, MapPin, Play, Shuffle, Trophy } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { finishedMatches, matchesInPlay, playersOf, sidesOf } from '@shared/campaign/campaign'
import { sideName } from '@shared/campaign/headline'
import { isAClub, openFixtures, roundToShow, tonightOf } from '@shared/campaign/season/desk'
import { storyToCome, type Progress } from '@shared/campaign/season/progress'
import { currentRound, roundsOf, wasPlanned } from '@shared/campaign/season/rounds'
import { viewOf } from '@shared/campaign/view'
import type { Match } from '@shared/core/game'
import { listed, plural } from '@shared/core/words'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import { eveningOf } from '../../ui/times'
import MatchMenu from '../results/MatchMenu.vue'
import { usePlan } from '../use-plan'
import FinishedStop from './FinishedStop.vue'
import PlannedStop from './PlannedStop.vue'
import RoundHeading from './RoundHeading.vue'
import TrailActions from './TrailActions.vue'
import TrailStop from './TrailStop.vue'

// The pairing library is not needed to draw the Overview.
const TonightDialog = defineAsyncComponent(() => import('./TonightDialog.vue'))

const PAST_SHOWN = 3
const AHEAD_SHOWN = 4

const props = defineProps<{ progress: Progress }>()
const { campaign, game } = useOpenCampaign()
const { scenarioName, setUp, end } = usePlan()
const { match: one, matches: many } = game.words
const pairing = game.seats.paired ? 'Pair the next round' : 'Seat tonight’s tables'
const endMark = game.isCooperative ? Flag : Trophy
const isPairing = ref(false)
const showsAll = ref(false)

const round = computed(() => roundToShow(campaign.value))
const finished = computed(() => finishedMatches(campaign.value))
const past = computed(() => {
  const ids = round.value?.matches.map(({ id }) => id)
  return ids
    ? finished.value.filter(({ id }) => ids.includes(id))
    : finished.value.slice(-PAST_SHOWN)
})
const playing = computed(() => matchesInPlay(campaign.value))
const open = computed(() => openFixtures(campaign.value))

const fixtures = computed(() => {
  const { ahead, postponed } = open.value
  const settled = roundsOf(campaign.value).flatMap(({ fixtures }) =>
    fixtures.filter(({ settlement }) => settlement),
  )
  const isOnTheDesk = ({ roundId }: { roundId: string | null }) => roundId === round.value?.id
  const all = [...ahead, ...postponed, ...settled]
  const first = ahead.slice(0, Math.max(AHEAD_SHOWN, ahead.filter(isOnTheDesk).length))
  const shown = showsAll.value ? all : [...first, ...postponed, ...settled.filter(isOnTheDesk)]
  return { shown, hidden: all.length - shown.length }
})

const isPastItsLength = computed(() => props.progress.played >= (props.progress.of ?? Infinity))
const isWaiting = computed(() => !playing.value.length && !campaign.value.ended)
/** The fixture with the main button. One that was put off gets it only when nothing else is left. */
const next = computed(
  () => open.value.ahead[0] ?? (isPastItsLength.value ? open.value.postponed[0] : undefined),
)
const isNothingPlanned = computed(() => isWaiting.value && !next.value && !isPastItsLength.value)
/** A club of several tables starts by pairing, and goes on so if it paired its last round. */
const leadsWithPairing = computed(() => {
  if (!isNothingPlanned.value || currentRound(campaign.value)) return false
  const hasSeveralTables = isAClub(campaign.value) && playersOf(campaign.value).length > 3
  return round.value ? wasPlanned(round.value) : hasSeveralTables && !finished.value.length
})
const nextTitle = computed(() =>
  leadsWithPairing.value
    ? tonightOf(campaign.value, eveningOf(Date.now())).name
    : game.whatIsNext(viewOf(campaign.value, 'recent')),
)

/** The story's scenarios after the one that is in play, planned or next. */
const later = computed(() => {
  const names = campaign.value.ended ? [] : storyToCome(campaign.value).slice(1).map(scenarioName)
  return names.length > AHEAD_SHOWN
    ? [...names.slice(0, AHEAD_SHOWN - 1), `${names.length - AHEAD_SHOWN + 1} more`]
    : names
})

const whoPlays = (match: Match) =>
  listed(sidesOf(campaign.value, match).map((side) => sideName(campaign.value, side)))
</script>

<template>
  <RoundHeading v-if="round" :round="round" />
  <ol aria-label="The campaign’s trail">
    <TrailStop
      v-if="finished.length > past.length"
      when="past"
      mark="···"
      :title="plural(finished.length - past.length, `earlier ${one}`, `earlier ${many}`)"
      to="/campaign/chronicle"
    />
    <FinishedStop v-for="match in past" :key="match.id" :match="match" />
    <TrailStop
      v-for="match in playing"
      :key="match.id"
      when="now"
      :mark="match.number"
      eyebrow="In play"
      :title="match.title"
      :text="`${game.progress(match.state)} · ${whoPlays(match)}`"
    >
      <AppButton
        :variant="match === playing.at(-1) ? 'primary' : undefined"
        :icon="Play"
        @click="$router.push(`/campaign/play/${match.id}`)"
      >
        Continue
      </AppButton>
      <MatchMenu :match="match" />
    </TrailStop>
    <PlannedStop
      v-for="fixture in fixtures.shown"
      :key="fixture.id"
      :fixture="fixture"
      :is-main="isWaiting && fixture === next"
      :is-postponed="open.postponed.includes(fixture)"
    />
    <TrailStop
      v-if="fixtures.hidden"
      when="ahead"
      mark="···"
      :title="`${fixtures.hidden} more, planned or settled`"
    >
      <AppButton variant="quiet" @click="showsAll = true">Show all</AppButton>
    </TrailStop>
    <TrailStop v-if="isNothingPlanned" when="now" :mark="MapPin" eyebrow="Next" :title="nextTitle">
      <AppButton
        v-if="leadsWithPairing"
        variant="primary"
        :icon="Shuffle"
        @click="isPairing = true"
      >
        {{ pairing }}
      </AppButton>
      <AppButton v-else variant="primary" :icon="Dices" @click="setUp()">
        Set up a {{ one }}
      </AppButton>
    </TrailStop>
    <TrailStop v-for="name in later" :key="name" when="ahead" :mark="MapPin" :title="name ?? ''" />
    <TrailStop v-if="campaign.ended" when="now" :mark="endMark" title="The campaign is over">
      <AppButton
        :variant="playing.length ? undefined : 'primary'"
        :icon="endMark"
        @click="$router.push('/campaign/closing')"
      >
        See how it ended
      </AppButton>
    </TrailStop>
    <TrailStop
      v-else-if="progress.hasRunItsLength"
      when="now"
      :mark="endMark"
      title="Nothing is left to play"
    >
      <AppButton variant="primary" :icon="endMark" @click="end">End the campaign</AppButton>
    </TrailStop>
    <TrailStop v-else-if="progress.of" when="ahead" :mark="endMark" title="The end" />
  </ol>
  <div v-if="!campaign.ended" class="row">
    <TrailActions />
    <AppButton
      v-if="isAClub(campaign) && !leadsWithPairing"
      :icon="Shuffle"
      @click="isPairing = true"
    >
      {{ pairing }}
    </AppButton>
    <AppButton
      v-if="playing.length || leadsWithPairing || progress.hasRunItsLength"
      :icon="Dices"
      @click="setUp()"
    >
      {{ leadsWithPairing ? `Set up a ${one}` : 'Set up another' }}
    </AppButton>
  </div>
  <TonightDialog v-if="isPairing" @close="isPairing = false" />
</template>

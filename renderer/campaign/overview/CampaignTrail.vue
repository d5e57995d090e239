<script setup lang="ts">
import { Dices, MapPin, Play, Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { finishedMatches, matchesInPlay, planOf, sidesOf } from '@shared/campaign/campaign'
import { winners, sideName } from '@shared/campaign/headline'
import type { Progress } from '@shared/campaign/season/progress'
import { viewOf } from '@shared/campaign/view'
import type { Match } from '@shared/core/game'
import { listed, plural } from '@shared/core/words'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppButton from '../../ui/controls/AppButton.vue'
import { dateOnly } from '../../ui/times'
import MatchMenu from '../results/MatchMenu.vue'
import { usePlan } from '../use-plan'
import AfterGameButton from './AfterGameButton.vue'
import PlannedStop from './PlannedStop.vue'
import TrailStop from './TrailStop.vue'

const PAST_SHOWN = 3
const AHEAD_SHOWN = 4
/** About what fits on a stop's one line, after the date. */
const WINNERS_ROOM = 60

const props = defineProps<{ progress: Progress }>()
const { campaign, game } = useOpenCampaign()
const { scenarioName, setUp } = usePlan()
const { match: one, matches: many } = game.words

const finished = computed(() => finishedMatches(campaign.value))
const playing = computed(() => matchesInPlay(campaign.value))
const plan = computed(() => planOf(campaign.value))
const showsWholePlan = ref(false)
const planShown = computed(() =>
  showsWholePlan.value ? plan.value : plan.value.slice(0, AHEAD_SHOWN),
)
const isWaiting = computed(() => !playing.value.length && !props.progress.isOver)

/** The rounds or scenarios after the one that is in play, planned or next. */
const later = computed(() => {
  const { toCome, played, isOver } = props.progress
  const names = toCome
    .map((id, index) => scenarioName(id) ?? `Round ${played + index + 1}`)
    .slice(1)
  if (isOver) return []
  return names.length > AHEAD_SHOWN
    ? [...names.slice(0, AHEAD_SHOWN - 1), `${names.length - AHEAD_SHOWN + 1} more`]
    : names
})

const howItWent = ({ startedAt, result }: Match) =>
  `${dateOnly(startedAt)} · ${result && winners(campaign.value, result, WINNERS_ROOM)}`

const whoPlays = (match: Match) =>
  listed(sidesOf(campaign.value, match).map((side) => sideName(campaign.value, side)))
</script>

<template>
  <ol aria-label="The campaign’s trail">
    <TrailStop
      v-if="finished.length > PAST_SHOWN"
      when="past"
      mark="···"
      :title="plural(finished.length - PAST_SHOWN, `earlier ${one}`, `earlier ${many}`)"
      to="/campaign/chronicle"
    />
    <TrailStop
      v-for="match in finished.slice(-PAST_SHOWN)"
      :key="match.id"
      when="past"
      :mark="match.number"
      :title="match.title"
      :text="howItWent(match)"
      :to="`/campaign/chronicle/${match.id}`"
    >
      <AfterGameButton
        v-if="game.ledger?.afterGame"
        :match="match"
        :is-last="match === finished.at(-1)"
      />
      <MatchMenu :match="match" />
    </TrailStop>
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
    <TrailStop
      v-if="isWaiting && !plan.length"
      when="now"
      :mark="MapPin"
      eyebrow="Next"
      :title="game.whatIsNext(viewOf(campaign, 'recent'))"
    >
      <AppButton variant="primary" :icon="Dices" @click="setUp()">Set up a {{ one }}</AppButton>
    </TrailStop>
    <PlannedStop
      v-for="(planned, index) in planShown"
      :key="planned.id"
      :planned="planned"
      :index="index"
      :is-main="isWaiting && !index"
    />
    <TrailStop
      v-if="plan.length > planShown.length"
      when="ahead"
      mark="···"
      :title="`${plan.length - planShown.length} more planned`"
    >
      <AppButton variant="quiet" @click="showsWholePlan = true">Show all</AppButton>
    </TrailStop>
    <TrailStop v-for="name in later" :key="name" when="ahead" :mark="MapPin" :title="name" />
    <TrailStop v-if="progress.isOver" when="now" :mark="Trophy" title="The campaign is over">
      <AppButton
        :variant="playing.length ? undefined : 'primary'"
        :icon="Trophy"
        @click="$router.push('/campaign/closing')"
      >
        See how it ended
      </AppButton>
    </TrailStop>
    <TrailStop v-else-if="progress.of" when="ahead" :mark="Trophy" title="The end" />
  </ol>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { finishedMatches, playersOf } from '@shared/campaign/campaign'
import { progressOf } from '@shared/campaign/season/progress'
import { isEmpty, roundsOf, roundWordOf } from '@shared/campaign/season/rounds'
import { viewOf } from '@shared/campaign/view'
import { plural } from '@shared/core/words'
import { router } from '../../client/router'
import { useOpenCampaign } from '../../kit/use-campaign'
import AppNotice from '../../ui/AppNotice.vue'
import AppPage from '../../ui/AppPage.vue'
import AppPanel from '../../ui/AppPanel.vue'
import ChoiceGroup from '../../ui/fields/ChoiceGroup.vue'
import { eveningOf } from '../../ui/times'
import CampaignMenu from './CampaignMenu.vue'
import CampaignTrail from './CampaignTrail.vue'
import ClubTable from './ClubTable.vue'
import EntrantList from './EntrantList.vue'
import PlayerList from './PlayerList.vue'
import ProblemNotice from './problems/ProblemNotice.vue'
import ShareMenu from './ShareMenu.vue'

const { campaign, game } = useOpenCampaign()
const route = useRoute()
const progress = computed(() => progressOf(campaign.value))
const entrants = computed(() =>
  game.entrants(viewOf(campaign.value, 'recent')).filter(({ status }) => status),
)

const about = computed(() => {
  const { unit, played, of } = progress.value
  const count = plural(finishedMatches(campaign.value).length, game.words.match, game.words.matches)
  // A night whose tables are all played can still take more, until its evening is over.
  const nights = unit === 'Night' ? roundsOf(campaign.value).filter((one) => !isEmpty(one)) : []
  const at = nights[played - 1]?.date === eveningOf(Date.now()) ? played : played + 1
  const where = of && !campaign.value.ended && `${unit} ${Math.min(of, at)} of ${of}`
  return [game.name, `${count} played`, where].filter(Boolean).join(' · ')
})

/** A co-operative game has no standings, so its Overview shows the group in their place. */
const tabs = computed(() => {
  const table = { value: 'table', label: game.isCooperative ? game.words.roster : 'Standings' }
  const players = { value: 'players', label: 'Players' }
  if (game.isCooperative) return [table, players]
  const rounds = { value: 'rounds', label: `By ${roundWordOf(game)}` }
  const meetings = { value: 'meetings', label: 'Head to head' }
  return [table, rounds, ...(playersOf(campaign.value).length > 2 ? [meetings] : []), players]
})
const tab = computed(
  () => tabs.value.find(({ value }) => value === route.query.show)?.value ?? 'table',
)
const show = (next: string) => router.replace({ query: { show: next } })
const hasPlayers = computed(() => playersOf(campaign.value).length > 0)
if (!hasPlayers.value) void show('players')
</script>

<template>
  <AppPage :title="campaign.title" :about="about" has-banner>
    <template #actions><CampaignMenu /></template>
    <AppNotice v-if="campaign.archived">
      This campaign is archived, so the home screen tucks it away.
    </AppNotice>
    <ProblemNotice />
    <div class="overview">
      <AppPanel>
        <CampaignTrail :progress="progress" />
      </AppPanel>
      <div class="stack">
        <AppPanel>
          <ChoiceGroup
            label="Show"
            hide-label
            :options="tabs"
            :model-value="tab"
            @update:model-value="show"
          />
          <PlayerList v-if="tab === 'players' || !hasPlayers" />
          <ClubTable v-else-if="!game.isCooperative" :shown="tab" />
          <template v-else-if="entrants.length">
            <EntrantList :entrants="entrants" />
            <div class="row">
              <span class="grow" />
              <ShareMenu />
            </div>
          </template>
          <p v-else class="soft small">
            There are none yet.
            <RouterLink to="/campaign/roster">Make some.</RouterLink>
          </p>
        </AppPanel>
        <AppPanel v-if="entrants.length && !game.isCooperative" :title="game.words.roster">
          <EntrantList :entrants="entrants" />
        </AppPanel>
      </div>
    </div>
  </AppPage>
</template>

<style scoped>
.overview {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4);
}
@media (width >= 60rem) {
  .overview {
    grid-template-columns: minmax(0, 4fr) minmax(26rem, 3fr);
  }
}
</style>
